import type { RuleExample } from '../support/rule-example';

const PROJECT = '//- .codex/config.toml\n';
const USER = '//- ~/.codex/config.toml\n';
const REQUIREMENTS = '//- /etc/codex/requirements.toml\n';
const SKILL = `
//- .agents/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app
---`;

export const examples: RuleExample[] = [
  {
    rule: 'config-key-under-table',
    about: 'a setting below [features] stops Codex',
    says: 'Codex will not start: "model" is a top-level key, but here it belongs to [features].',
    fails: `${PROJECT}[features]
hooks = true

model = "gpt-5.5"
^^^^^ error config-key-under-table`,
    passes: `${PROJECT}model = "gpt-5.5"

[features]
hooks = true`,
  },
  {
    rule: 'config-key-under-table',
    about: "it becomes a server's variable",
    fails: `${PROJECT}#:schema ./schema.json
[mcp_servers.docs]
command = "docs"
[mcp_servers.docs.env]
LEVEL = "1"
sandbox_mode = "read-only" # careful
^^^^^^^^^^^^ warning config-key-under-table`,
    passes: `${PROJECT}[mcp_servers.docs]
command = "docs"
[mcp_servers.docs.env]
log_dir = "/tmp"
model = "small"`,
  },
  {
    rule: 'config-key-under-table',
    about: 'below other tables',
    fails: `${USER}model = "gpt-5.5"
[projects."/srv/app"]
trust_level = "trusted"
project_doc_max_bytes = 65536
^^^^^^^^^^^^^^^^^^^^^ warning config-key-under-table
[agents]
approval_policy = "never"
^^^^^^^^^^^^^^^ error config-key-under-table
[features]
hide_agent_reasoning = true
^^^^^^^^^^^^^^^^^^^^ warning config-key-under-table
personality = "friendly"
^^^^^^^^^^^ error config-key-under-table
[notice]
notify = [
^^^^^^ warning config-key-under-table
  "say",
]`,
    passes: `${USER}[tui]
disable_paste_burst = true
[desktop]
model = "anything"`,
  },
  {
    rule: 'config-key-ignored-in-scope',
    about: 'a project cannot choose the provider',
    fails: `${PROJECT}model_provider = "ollama"
^^^^^^^^^^^^^^ warning config-key-ignored-in-scope`,
    passes: `${USER}model_provider = "ollama"`,
  },
  {
    rule: 'config-key-ignored-in-scope',
    about: 'what is stripped is not checked, and what is merely unused is',
    fails: `${PROJECT}notify = "say done"
^^^^^^ warning config-key-ignored-in-scope
profile = "fast"
^^^^^^^ warning config-key-ignored-in-scope
features.respect_system_proxy = 1
         ^^^^^^^^^^^^^^^^^^^^ warning config-key-ignored-in-scope
[projects."/repo"]
 ^^^^^^^^ warning config-key-ignored-in-scope
trust_level = "yes"
              ^^^^^ error invalid-value
//- /etc/codex/config.toml
[[skills.config]]
         ^^^^^^ warning config-key-ignored-in-scope
name = "deploy"
enabled = false`,
  },
  {
    rule: 'config-windows-path',
    about: 'a path that does not parse',
    says: 'Codex will not start',
    fails: String.raw`${PROJECT}[mcp_servers.docs]
command = "C:\Users\me\docs.exe"
          ^^^^^^^^^^^^^^^^^^^^^^ error config-windows-path`,
    passes: String.raw`${PROJECT}[mcp_servers.docs]
command = 'C:\Users\me\docs.exe'`,
  },
  {
    rule: 'config-windows-path',
    about: 'a path that parses into something else',
    says: String.raw`\t is a tab`,
    fails: String.raw`${USER}log_dir = "C:\temp\new"
          ^^^^^^^^^^^^^ warning config-windows-path
[projects."D:\repos\new"]
          ^^^^^^^^^^^^^^ warning config-windows-path
trust_level = "trusted"`,
    passes: String.raw`${USER}log_dir = "C:\\temp\\new"
developer_instructions = "Be brief.\nBe kind."`,
  },
  {
    rule: 'config-windows-path',
    about: 'a last backslash swallows the quote',
    fails: String.raw`${USER}log_dir = "C:\temp\"
          ^^^^^^^^^^ error config-windows-path`,
  },
  {
    rule: 'config-trust-never-matches',
    about: '~ is not expanded',
    fails: `${USER}[projects."~/app"]
          ^^^^^^^ warning config-trust-never-matches
trust_level = "trusted"`,
    passes: `${USER}[projects."/home/user/app"]
trust_level = "trusted"`,
  },
  {
    rule: 'config-trust-never-matches',
    about: 'a slash at the end, a pattern, a relative path and a folder above the repository',
    says: 'Codex does not trust /repo',
    fails: `${USER}[projects]
"/srv/app/" = { trust_level = "trusted" }
^^^^^^^^^^^ warning config-trust-never-matches
"/srv/*" = { trust_level = "trusted" }
^^^^^^^^ warning config-trust-never-matches
"." = { trust_level = "trusted" }
^^^ warning config-trust-never-matches
"/" = { trust_level = "trusted" }
^^^ warning config-trust-never-matches
${PROJECT}`,
    passes: `${USER}[projects]
"/" = { trust_level = "trusted" }
"/repo" = { trust_level = "trusted" }
${PROJECT}`,
  },
  {
    rule: 'config-form-removed',
    about: 'profiles are files now',
    fails: `${USER}profile = "fast"
^^^^^^^ error config-form-removed

[profiles.fast]
          ^^^^ warning config-form-removed
model_verbosity = "low"`,
    passes: `//- ~/.codex/fast.config.toml
model_verbosity = "low"`,
  },
  {
    rule: 'config-form-removed',
    about: 'the untrusted policy, a removed endpoint and the old web search switch',
    fails: `${PROJECT}approval_policy = "untrusted"
                  ^^^^^^^^^^^ error config-form-removed
experimental_thread_store_endpoint = "x"
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error config-form-removed
[tools]
web_search = true
^^^^^^^^^^ warning config-form-removed`,
    passes: `${REQUIREMENTS}allowed_approval_policies = ["untrusted", "never"]`,
  },
  {
    rule: 'config-deprecated',
    about: 'the old name of a feature',
    says: '"codex_hooks" still works in Codex; its name is now "hooks".',
    fails: `${PROJECT}[features]
codex_hooks = true
^^^^^^^^^^^ information config-deprecated`,
    passes: `${PROJECT}[features]
hooks = true`,
  },
  {
    rule: 'config-deprecated',
    about: 'other forms that still load',
    fails: `${PROJECT}approval_policy = "on-failure"
                  ^^^^^^^^^^^^ information config-deprecated
experimental_use_unified_exec_tool = true
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ information config-deprecated
[features]
web_search_request = true
^^^^^^^^^^^^^^^^^^ information config-deprecated
collab = true
^^^^^^ information config-deprecated`,
  },
  {
    rule: 'config-feature-removed',
    about: 'a flag that no longer does anything',
    fails: `${PROJECT}[features]
undo = true
^^^^ warning config-feature-removed`,
    passes: `${PROJECT}[features]
memories = true`,
  },
  {
    rule: 'config-feature-unfinished',
    about: 'a feature under development',
    fails: `${PROJECT}[features]
code_mode = true
^^^^^^^^^ information config-feature-unfinished`,
    passes: `${PROJECT}suppress_unstable_features_warning = true

[features]
code_mode = true`,
  },
  {
    rule: 'config-file-missing',
    about: 'a path starts at .codex, not at the project',
    says: 'Did you mean "prompt.md"?',
    fails: `${PROJECT}model_instructions_file = ".codex/prompt.md"
                          ^^^^^^^^^^^^^^^^^^ error config-file-missing
//- .codex/prompt.md
Be brief.`,
    passes: `${PROJECT}model_instructions_file = "prompt.md"
//- .codex/prompt.md
Be brief.`,
  },
  {
    rule: 'config-file-missing',
    about: 'an empty prompt and a catalog without models',
    fails: `${USER}experimental_compact_prompt_file = "~/p"
                                   ^^^^^ error config-file-missing
model_catalog_json = "m.json"
                     ^^^^^^^^ error config-file-missing
//- ~/p
//- ~/.codex/m.json
{}`,
  },
  {
    rule: 'config-name-undefined',
    about: 'a permission profile that does not exist',
    fails: `${PROJECT}default_permissions = "workspace"
                      ^^^^^^^^^^^ error config-name-undefined`,
    passes: `${PROJECT}default_permissions = "work"

[permissions.work]
extends = ":workspace"`,
  },
  {
    rule: 'config-name-undefined',
    about: "a profile file is judged on top of the user's config",
    fails: `//- ~/.codex/local.config.toml
model_provider = "ollama-chat"
                 ^^^^^^^^^^^^^ error config-name-undefined`,
    passes: `//- ~/.codex/local.config.toml
model_provider = "local"
[model_providers.local]
stream_max_retries = 1
${USER}[model_providers.local]
name = "Local"`,
  },
  {
    rule: 'config-name-undefined',
    about: 'only the permission profile in force is followed',
    fails: `${PROJECT}default_permissions = "work"
[permissions.work]
extends = "base"
          ^^^^^^ error config-name-undefined
filesystem = { "src" = "write" }
               ^^^^^ error invalid-value`,
    passes: `${PROJECT}default_permissions = ":workspace"
[permissions.work]
extends = "base"`,
  },
  {
    rule: 'config-name-reserved',
    about: 'a built-in provider is defined again',
    fails: `${USER}[model_providers.ollama]
                 ^^^^^^ error config-name-reserved
name = "Ollama"`,
    passes: `${USER}[model_providers.my-ollama]
name = "Ollama"`,
  },
  {
    rule: 'config-keys-conflict',
    about: 'filters beside the older lists',
    fails: `${PROJECT}[shell_environment_policy]
filters = { "AWS_*" = "exclude" }
exclude = ["AZURE_*"]
^^^^^^^ error config-keys-conflict`,
    passes: `${PROJECT}[shell_environment_policy]
filters = { "AWS_*" = "exclude", "AZURE_*" = "exclude" }`,
  },
  {
    rule: 'config-keys-conflict',
    about: 'both names of the thread limit drop the declared agents',
    says: 'drops every agent',
    fails: `${PROJECT}[agents]
max_concurrent_threads_per_session = 4
max_threads = 4
^^^^^^^^^^^ error config-keys-conflict
[agents.reviewer]
description = "Reviews code"`,
  },
  {
    rule: 'config-no-effect',
    about: 'a skill is named by its folder',
    fails: `${USER}[[skills.config]]
path = "/repo/.agents/skills/deploy"
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning config-no-effect
enabled = false${SKILL}`,
    passes: `${USER}[[skills.config]]
path = "/repo/.agents/skills/deploy/SKILL.md"
enabled = false${SKILL}`,
  },
  {
    rule: 'config-no-effect',
    about: 'other entries that do nothing',
    fails: `${USER}default_permissions = ":read-only"
sandbox_mode = "workspace-write"
^^^^^^^^^^^^ warning config-no-effect
[memories]
 ^^^^^^^^ information config-no-effect
use_memories = true
[plugins.kit]
         ^^^ warning config-no-effect
[[skills.config]]
name = "deploy"
path = "/repo/.agents/skills/deploy/SKILL.md"
^^^^ warning config-no-effect
enabled = false
//- ~/.codex/plugins/cache/team/kit/${SKILL}`,
  },
  {
    rule: 'config-overruled',
    about: 'the administrator allows only other modes',
    says: 'requirements.toml allows only "read-only"',
    fails: `${PROJECT}sandbox_mode = "workspace-write"
               ^^^^^^^^^^^^^^^^^ warning config-overruled
${REQUIREMENTS}allowed_sandbox_modes = ["read-only"]`,
    passes: `${PROJECT}sandbox_mode = "workspace-write"
${REQUIREMENTS}allowed_sandbox_modes = ["read-only", "workspace-write"]`,
  },
  {
    rule: 'config-overruled',
    about: 'with approvals off there is nothing to fall back to',
    fails: `${PROJECT}approval_policy = "never"
sandbox_mode = "danger-full-access"
               ^^^^^^^^^^^^^^^^^^^^ error config-overruled
features.apps = true
                ^^^^ warning config-overruled
${REQUIREMENTS}allowed_sandbox_modes = ["read-only"]
features.apps = false`,
  },
  {
    rule: 'mcp-transport-missing',
    about: 'even a disabled server needs one',
    fails: `${PROJECT}[mcp_servers.docs]
             ^^^^ error mcp-transport-missing
enabled = false`,
    passes: `${PROJECT}[mcp_servers.docs]
enabled = false
${USER}[mcp_servers.docs]
command = "docs-server"`,
  },
  {
    rule: 'mcp-transport-missing',
    about: 'a nested file is judged on top of those above it',
    fails: `//- api/.codex/config.toml
[mcp_servers.docs]
             ^^^^ error mcp-transport-missing
//- web/.codex/config.toml
[mcp_servers.docs]
command = "docs-server"`,
    passes: `//- api/.codex/config.toml
[mcp_servers.docs]
${PROJECT}[mcp_servers.docs]
command = "docs-server"`,
  },
  {
    rule: 'mcp-transports-mixed',
    about: 'variables for a remote server',
    fails: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example.com/mcp"
env = { LEVEL = "1" }
^^^ error mcp-transports-mixed`,
    passes: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example.com/mcp"
http_headers = { Level = "1" }`,
  },
  {
    rule: 'mcp-transports-mixed',
    about: 'the halves come from two layers',
    says: 'in ~/.codex/config.toml',
    fails: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example.com/mcp"
^^^ error mcp-transports-mixed
${USER}[mcp_servers.docs]
command = "docs-server"
^^^^^^^ error mcp-transports-mixed`,
  },
  {
    rule: 'mcp-name-invalid',
    about: 'a space in the name',
    fails: `${PROJECT}[mcp_servers."my docs"]
             ^^^^^^^^^ error mcp-name-invalid
command = "docs-server"`,
    passes: `${PROJECT}[mcp_servers."npm:@acme/docs.v2"]
command = "docs-server"`,
  },
  {
    rule: 'mcp-name-invalid',
    about: 'on a required server it stops Codex',
    says: 'Codex will not start',
    fails: `${PROJECT}[mcp_servers."文書"]
             ^^^^ error mcp-name-invalid
command = "docs-server"
required = true`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'Codex expands nothing in config.toml',
    fails: `${PROJECT}[mcp_servers.docs]
command = "docs-server"
args = ["\${HOME}/notes"]
         ^^^^^^^ warning mcp-variable-not-expanded
env = { TOKEN = "$TOKEN" }
                 ^^^^^^ warning mcp-variable-not-expanded`,
    passes: `${PROJECT}[mcp_servers.docs]
command = "sh"
args = ["-c", "docs-server \${HOME}/notes"]
env_vars = ["TOKEN"]`,
  },
  {
    rule: 'mcp-command-has-arguments',
    about: 'a whole command line in config.toml',
    fails: `${PROJECT}[mcp_servers.docs]
command = "npx -y docs-server"
          ^^^^^^^^^^^^^^^^^^^^ error mcp-command-has-arguments`,
  },
  {
    rule: 'mcp-credential-in-clear',
    about: "a token in a project's config.toml",
    fails: `${PROJECT}[mcp_servers.docs]
command = "docs-server"
env = { API_KEY = "k9Xq2Lm7Vb4Nc8Rt5Wz1" }
                  ^^^^^^^^^^^^^^^^^^^^^^ warning mcp-credential-in-clear`,
    passes: `${USER}[mcp_servers.docs]
command = "docs-server"
env = { API_KEY = "k9Xq2Lm7Vb4Nc8Rt5Wz1" }`,
  },
  {
    rule: 'unknown-key',
    about: "in Codex's config: retired, misspelt and foreign keys",
    says: 'trust is given by trust_level',
    fails: `${USER}project_trust = true
^^^^^^^^^^^^^ warning unknown-key
modle = "gpt-5.5"
^^^^^ warning unknown-key
[features]
memorys = true
^^^^^^^ warning unknown-key
multi_agent_v2 = { max_threads = 2 }
                   ^^^^^^^^^^^ error unknown-key
[mcp_servers.docs]
type = "http"
^^^^ warning unknown-key
url = "https://docs.example.com/mcp"
bearer_token = "x"
^^^^^^^^^^^^ error unknown-key
${REQUIREMENTS}sandbox_mode = "read-only"
^^^^^^^^^^^^ warning unknown-key`,
  },
  {
    rule: 'wrong-type',
    about: "in Codex's config it is fatal",
    says: 'not a list of rules as in Claude Code',
    fails: `${USER}web_search = true
             ^^^^ error wrong-type
[features.hooks]
          ^^^^^ error wrong-type
[permissions]
allow = ["Bash(ls)"]
^^^^^ error wrong-type
[plugins]
"kit@team" = true
             ^^^^ error wrong-type`,
  },
  {
    rule: 'invalid-value',
    about: "in Codex's config and requirements",
    fails: `${USER}model_reasoning_effort = "x-high"
                         ^^^^^^^^ warning invalid-value
agents.max_threads = 0
                     ^ error invalid-value
otel.exporter = "otlp-http"
                ^^^^^^^^^^^ error invalid-value
[model_providers.local]
name = "Local"
wire_api = "chat"
           ^^^^^^ error invalid-value
${REQUIREMENTS}allowed_sandbox_modes = ["workspace-write"]
^^^^^^^^^^^^^^^^^^^^^ error invalid-value
allowed_approval_policies = []
^^^^^^^^^^^^^^^^^^^^^^^^^ error invalid-value
[[rules.prefix_rules]]
pattern = [{}]
           ^^ error invalid-value
decision = "allow"
           ^^^^^^^ error invalid-value`,
  },
  {
    rule: 'invalid-value',
    about: "a bad value that a project's config replaces",
    says: 'wherever .codex/config.toml does not replace this',
    fails: `${USER}model_verbosity = "short"
                  ^^^^^^^ warning invalid-value
${PROJECT}model_verbosity = "low"`,
  },
  {
    rule: 'invalid-value',
    about: 'a choice that is written as a table',
    says: 'a table whose only key is "granular"',
    fails: `${PROJECT}[approval_policy]
mode = "on-request"
^^^^ error invalid-value`,
  },
  {
    rule: 'missing-key',
    about: "in Codex's merged layers",
    fails: `${USER}[model_providers.local]
                 ^^^^^ error missing-key
[permissions.work]
             ^^^^ error missing-key
[[skills.config]]
^^^^^^^^^^^^^^^^^ error missing-key
name = "deploy"
${REQUIREMENTS}[mcp_servers.docs]
             ^^^^ error missing-key`,
    passes: `${USER}approval_policy.granular = { sandbox_approval = true, rules = true, mcp_elicitations = true }
${PROJECT}approval_policy.granular = { rules = false }`,
  },
  {
    rule: 'file-never-read',
    about: "Codex's configuration under other names",
    fails: `//- .codex/requirements.toml
allow_local = true
^^^^^^^^^^^^^^^^^^ error file-never-read
//- .codex/config.local.toml
model = "gpt-5.5"
^^^^^^^^^^^^^^^^^ error file-never-read
//- .codex/fast.config.toml
model = "gpt-5.5"
^^^^^^^^^^^^^^^^^ warning file-never-read
//- ~/.codex/config.yaml
model: o4-mini
^^^^^^^^^^^^^^ error file-never-read`,
    passes: `//- .codex/config.json
{ "ownTool": true }
//- site/config.toml
model = 1`,
  },
  {
    rule: 'invalid-value',
    about: 'a path from "./" in a permission profile',
    fails: `
//- .codex/config.toml
default_permissions = "dev"
[permissions.dev.filesystem.":workspace_roots"]
"./src" = "write"
^^^^^^^ error invalid-value
`,
    passes: `
//- .codex/config.toml
default_permissions = "dev"
[permissions.dev.filesystem.":workspace_roots"]
"." = "read"
"src/**" = "write"
"**/*.env" = "deny"
`,
    says: 'may not start with "./"',
  },
  {
    rule: 'syntax-error',
    about: 'text without quotes',
    fails: `
//- .codex/config.toml
model = gpt-5.5
        ^^^^^^^ error syntax-error
`,
    says: 'text needs quotes',
  },
  {
    rule: 'syntax-error',
    about: 'a boolean with a capital',
    fails: `
//- .codex/config.toml
hide_agent_reasoning = True
                       ^^^^ error syntax-error
`,
    says: 'in lower case',
  },
  {
    rule: 'syntax-error',
    about: 'a table that is given twice',
    fails: `
//- .codex/config.toml
[tui]
[tui]
^^^^^ error syntax-error
`,
    says: 'this table is already defined',
  },
  {
    rule: 'invalid-value',
    about: 'a whole number with an exponent',
    fails: `
//- .codex/config.toml
model_context_window = 2e5
                       ^^^ error invalid-value
`,
    says: 'no decimal point or exponent',
  },
  {
    rule: 'wrong-type',
    about: 'a command as a list',
    fails: `
//- .codex/config.toml
[mcp_servers.docs]
command = ["npx", "-y", "docs"]
^^^^^^^ error wrong-type
`,
  },
  {
    rule: 'config-no-effect',
    about: 'a fallback name with a folder',
    fails: `${PROJECT}project_doc_fallback_filenames = ["docs/GUIDE.md"]
                                  ^^^^^^^^^^^^^^^ warning config-no-effect`,
    passes: `${PROJECT}project_doc_fallback_filenames = ["GUIDE.md"]`,
  },
  {
    rule: 'invalid-value',
    about: 'a budget for skills beyond the cap',
    fails: `${PROJECT}[skills]
max_context_tokens = 20000
                     ^^^^^ warning invalid-value`,
    passes: `${PROJECT}[skills]
max_context_tokens = 10000`,
  },
  {
    rule: 'invalid-value',
    about: 'an address without a scheme',
    fails: `${PROJECT}[mcp_servers.docs]
url = "docs.example/mcp"
      ^^^^^^^^^^^^^^^^^^ warning invalid-value`,
    passes: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example/mcp"`,
  },
  {
    rule: 'invalid-value',
    about: 'a blank command',
    fails: `${PROJECT}[mcp_servers.docs]
command = ""
          ^^ warning invalid-value`,
    passes: `${PROJECT}[mcp_servers.docs]
command = "docs"`,
  },
  {
    rule: 'invalid-value',
    about: 'a variable where its name belongs',
    fails: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example/mcp"
bearer_token_env_var = "$TOKEN"
                       ^^^^^^^^ warning invalid-value`,
    passes: `${PROJECT}[mcp_servers.docs]
url = "https://docs.example/mcp"
bearer_token_env_var = "TOKEN"`,
  },
];
