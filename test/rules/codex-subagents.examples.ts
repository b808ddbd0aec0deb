import type { RuleExample } from '../support/rule-example';

const REST = 'description = "Reviews code"\ndeveloper_instructions = "Review the diff."';
const REVIEWER = `//- .codex/agents/reviewer.toml\nname = "reviewer"\n${REST}`;

export const examples: RuleExample[] = [
  {
    rule: 'subagent-not-confined',
    about: 'Codex does not apply the sandbox of an agent',
    says: 'This agent is not read-only',
    fails: `${REVIEWER}
sandbox_mode = "read-only"
^^^^^^^^^^^^ warning subagent-not-confined`,
    passes: REVIEWER,
  },
  {
    rule: 'subagent-key-ignored',
    about: 'a Codex agent has only the servers of its parent',
    fails: `${REVIEWER}

[mcp_servers.docs]
 ^^^^^^^^^^^ warning subagent-key-ignored
command = "docs-server"`,
    passes: `${REVIEWER}
model = "gpt-5.5"`,
  },
  {
    rule: 'subagent-duplicate-name',
    about: 'two Codex agents of one name',
    fails: `//- .codex/agents/first.toml
name = "reviewer"
       ^^^^^^^^^^ information subagent-duplicate-name
${REST}
//- .codex/agents/second.toml
name = "reviewer"
       ^^^^^^^^^^ error subagent-duplicate-name
${REST}`,
    passes: `${REVIEWER}
//- ~/.codex/agents/reviewer.toml
name = "reviewer"
${REST}`,
  },
  {
    rule: 'subagent-duplicate-name',
    about: 'a table without config_file hides the file',
    says: 'Name this file in its "config_file"',
    fails: `//- .codex/config.toml
[agents.reviewer]
        ^^^^^^^^ information subagent-duplicate-name
description = "Reviews code"
//- .codex/agents/reviewer.toml
name = "reviewer"
       ^^^^^^^^^^ error subagent-duplicate-name
${REST}`,
    passes: `//- .codex/config.toml
[agents.reviewer]
config_file = "agents/reviewer.toml"
${REVIEWER}`,
  },
  {
    rule: 'subagent-file-linked',
    about: 'Codex lists a linked agent, but cannot spawn it',
    fails: `//- .codex/agents/reviewer.toml -> ../../shared/reviewer.toml
//- shared/reviewer.toml
name = "reviewer"
^^^^^^^^^^^^^^^^^ error subagent-file-linked
${REST}`,
    passes: `//- .codex/agents -> ../team
//- team/reviewer.toml
name = "reviewer"
${REST}`,
  },
  {
    rule: 'unknown-key',
    about: 'only one at the top level drops a Codex agent',
    says: 'Codex drops this agent',
    fails: `${REVIEWER}
color = "red"
^^^^^ error unknown-key
[skills]
own = true
^^^ warning unknown-key`,
  },
  {
    rule: 'missing-key',
    about: 'a Codex agent needs its three keys, unless a table names its file',
    says: '"name" and "developer_instructions" are missing',
    fails: `//- .codex/agents/reviewer.toml
description = "Reviews code"
^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error missing-key
//- .codex/config.toml
[agents.tester]
        ^^^^^^ error missing-key`,
    passes: `//- .codex/config.toml
[agents.reviewer]
description = "Reviews code"
config_file = "agents/reviewer.toml"
//- .codex/agents/reviewer.toml
model = "gpt-5.5"`,
  },
  {
    rule: 'wrong-type',
    about: 'a list of tools, in a file that a table names',
    says: 'an agent has no list of allowed tools',
    fails: `//- .codex/config.toml
[agents.reviewer]
description = "Reviews code"
config_file = "../roles/reviewer.toml"
//- roles/reviewer.toml
tools = ["Read"]
^^^^^ error wrong-type`,
  },
  {
    rule: 'invalid-value',
    about: "blank text, nicknames and Claude Code's model names in a Codex agent",
    fails: `//- .codex/agents/reviewer.toml
name = " "
       ^^^ error invalid-value
${REST}
model = "inherit"
        ^^^^^^^^^ warning invalid-value
nickname_candidates = ["Ada", "Zoë", "Ada"]
                              ^^^^^ error invalid-value
                                     ^^^^^ error invalid-value`,
  },
  {
    rule: 'mcp-transport-missing',
    about: 'in an agent, no other layer supplies it',
    says: 'Codex drops this agent',
    fails: `${REVIEWER}
[mcp_servers.docs]
             ^^^^ error mcp-transport-missing
enabled = false
//- .codex/config.toml
[mcp_servers.docs]
command = "docs-server"`,
  },
  {
    rule: 'config-file-missing',
    about: "an agent's config_file",
    says: 'Codex drops this agent',
    fails: `//- .codex/config.toml
[agents.reviewer]
config_file = ".codex/agents/reviewer.toml"
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error config-file-missing
description = "Reviews code"
//- .codex/agents/reviewer.toml
model = "gpt-5.5"`,
  },
  {
    rule: 'config-key-under-table',
    about: "an agent's instructions below a table",
    says: 'Codex drops this agent',
    fails: `//- .codex/agents/reviewer.toml
name = "reviewer"
description = "Reviews code"
[[skills.config]]
name = "deploy"
enabled = false
developer_instructions = """
^^^^^^^^^^^^^^^^^^^^^^ error config-key-under-table
Review the diff.
"""`,
  },
  {
    rule: 'file-never-read',
    about: 'Codex agents in another format or folder',
    fails: `//- .codex/agents/tester.md
---
^^^ error file-never-read
description: Runs tests
---
//- .codex/agents/loud.TOML
name = "loud"
^^^^^^^^^^^^^ error file-never-read
${REST}
//- .codex/agent/lost.toml
name = "lost"
^^^^^^^^^^^^^ error file-never-read
${REST}`,
    passes: `${REVIEWER}
//- .codex/agents/reviewer.md
---
description: The source of reviewer.toml
---
//- .codex/agents/README.md
# Our agents`,
  },
  {
    rule: 'missing-key',
    about: '"instructions" in place of the required key',
    fails: `
//- .codex/agents/reviewer.toml
name = "reviewer"
description = "Reviews code"
instructions = "Review the diff."
^^^^^^^^^^^^ error missing-key
`,
    says: 'must be called "developer_instructions"',
  },
];
