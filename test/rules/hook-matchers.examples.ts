import {
  CLAUDE_PLUGIN,
  CODEX_HOOKS,
  example,
  SETTINGS,
  withGroup,
  withHandler,
  withMatcher,
} from '../support/hook-fixtures';
import type { RuleExample } from '../support/rule-example';

const LINT = '"type": "command", "command": "make lint"';
const REVIEWER = `${CLAUDE_PLUGIN}//- agents/reviewer.md\n---\nname: reviewer\ndescription: Reviews\n---\nReview.\n`;
const claude = (matcher, event = 'PreToolUse') => withMatcher(SETTINGS, event, matcher);
const codex = (matcher, event = 'PreToolUse') => withMatcher(CODEX_HOOKS, event, matcher);
const condition = (rule, matcher = 'Bash', event = 'PreToolUse') =>
  withHandler(SETTINGS, event, `${LINT}, "if": ${rule}`, matcher);
const dead = (about, fails, passes, says?) =>
  example('warning hook-matcher-never-matches', about, fails, { passes, says });
const deadCondition = (about, fails, passes, says?) =>
  example('warning hook-if-never-matches', about, fails, { passes, says });

export const examples: RuleExample[] = [
  dead(
    'names are case-sensitive',
    claude('"«read»"'),
    claude('"Read"'),
    'matchers are case-sensitive. Did you mean "Read"?',
  ),
  dead('one dead name among live ones', claude('"Edit|«write»|bash"'), claude('"Bash|bash"'), 'for "write"'),
  dead('a space does not separate', claude('"«Edit Write»"'), claude('"Edit, Write"')),
  dead('a retired tool alone', claude('"«MultiEdit»"'), claude('"Edit|MultiEdit|apply_patch"'), 'no longer exists'),
  dead('an unknown tool alone', claude('"«Deploy»"'), claude('"Task"'), 'version 2.1.358'),
  dead('an MCP server is no tool', claude('"«mcp__github»"'), claude('"mcp__github__create_issue"')),
  dead('a permission rule belongs in "if"', claude('"«Bash(git push *)»"'), claude('"Task(Create|Update)"')),
  dead('a comma in a regular expression', claude('"«Bash,mcp__.*»"'), claude('"Bash|mcp__.{1,40}"')),
  dead('a file pattern', claude('"«.*\\\\.ts$»"'), claude('".*[Ww]rite.*"'), "only the tool's name"),
  dead('a tool and a file pattern', claude('"«Write:*.ts»"'), claude('"Write:*"'), "only the tool's name"),
  dead('full-width letters', claude('"«Ｂａｓｈ»"'), claude('"Bash"'), 'Did you mean "Bash"?'),
  dead('a full-width bar', claude('"«Edit｜Write»"'), claude('"Edit|Write"'), 'Did you mean "Edit|Write"?'),
  dead('an expression', claude('"«tool == Bash»"'), claude('"^(?!Read$).*"')),
  dead('an anchored name in the wrong case', claude('"^«bash»$"'), claude('"bash.*"')),
  dead(
    'a tool on an event without one',
    claude('"«Bash»"', 'SessionStart'),
    claude('"startup|resume"', 'SessionStart'),
    'how the session began',
  ),
  dead(
    'a slip in an open list',
    claude('"«permission-prompt»"', 'Notification'),
    claude('"quota_warning"', 'Notification'),
  ),
  dead(
    "a plugin's subagent has a prefix",
    REVIEWER + withMatcher('hooks/hooks.json', 'SubagentStop', '«"reviewer"»'),
    REVIEWER + withMatcher('hooks/hooks.json', 'SubagentStop', '"Explore"'),
  ),
  dead("Codex's shell is Bash", codex('"«shell»"'), codex('"Bash|shell|exec_command"'), 'called "Bash"'),
  dead('Codex has no Read tool', codex('"«Read»|Grep"'), codex('"write_stdin"')),
  dead('Codex does not know MultiEdit', codex('"«MultiEdit»"'), codex('"Edit|Write|MultiEdit"')),
  dead('Codex keeps the spaces', codex('"«Bash »| Edit"'), codex('"(?x) Bash | Edit"')),
  dead('Codex does not split at commas', codex('"«Bash,Edit»"'), codex('"^(Bash|Edit)$"')),
  dead('Codex has no permission rules', codex('"«Bash(echo *)»"'), codex('"\\\\A[[:upper:]](?P<rest>ash)\\\\z"')),
  dead('Codex respells server names', codex('"«mcp__my-docs__.*»"'), codex('"mcp__my_docs__.*"')),

  example('warning hook-matcher-invalid', 'a glob spoils the whole matcher', claude('«"Edit|*.ts"»'), {
    passes: claude('"*"'),
    says: 'nothing to repeat',
  }),
  example('warning hook-matcher-invalid', 'a path rule belongs in "if"', claude('«"Edit(*.ts)"»'), {
    says: "only the tool's name",
  }),
  example('error hook-matcher-invalid', 'Rust has no look-around', codex('«"^(?!apply_patch)"»'), {
    passes: codex('"(?i)^bash$"'),
    says: 'look-around',
  }),
  example('error hook-matcher-invalid', 'Rust has no back-references', codex('«"(a)\\\\1"»')),
  example('error hook-matcher-invalid', 'Rust takes no bare brace', codex('«"Bash{"»')),
  example(
    'error hook-matcher-invalid',
    'in requirements it stops Codex',
    '//- /etc/codex/requirements.toml\n[[hooks.PreToolUse]]\nmatcher = «"*Bash"»\n',
    { says: 'will not start' },
  ),

  example('warning hook-matcher-ignored', 'the event has nothing to match', claude('«"deploy"»', 'UserPromptSubmit'), {
    passes: claude('""', 'UserPromptSubmit'),
  }),
  example('warning hook-matcher-ignored', 'there even an invalid one passes', codex('«"("»', 'Stop'), {
    passes: codex('".*"', 'Stop'),
  }),
  example(
    'warning hook-matcher-ignored',
    'an empty branch matches everything',
    claude('«"tool == Edit || tool == Write"»'),
    { passes: claude('"Edit||Write"') },
  ),

  example('information hook-matcher-fragile', 'a glob that happens to work', claude('«"mcp__github__*"»'), {
    passes: claude('"mcp__github__.*"'),
  }),
  example(
    'information hook-matcher-fragile',
    "the name of Codex's subagent tool depends on the model",
    codex('«"Agent"»'),
    { passes: codex('".*spawn_agent"') },
  ),

  deadCondition('"if" takes one rule', condition('«"Bash(git *)|Bash(npm *)"»'), condition('"Bash(git *)"')),
  deadCondition('an expression', condition('«"tool_input.command contains git"»'), condition('""')),
  deadCondition(
    'an event without a tool',
    withHandler(SETTINGS, 'Stop', `${LINT}, "if": «"Bash"»`),
    condition('"Bash"', '*', 'PreSkillShellCommand'),
  ),
  deadCondition('the tool is case-sensitive', condition('«"bash(git *)"»'), condition('"Task"', 'Agent')),
  deadCondition(
    'a tool that the matcher leaves out',
    condition('«"Edit(*.ts)"»', 'Write'),
    condition('"Write(*.ts)"', 'Write'),
    'Did you mean "Write(*.ts)"?',
  ),
  deadCondition(
    'an Edit rule misses Write',
    condition('«"Edit(*.ts)"»', 'Edit|Write'),
    withGroup(
      SETTINGS,
      'PostToolUse',
      `"matcher": "Edit|Write", "hooks": [{ ${LINT}, "if": "Edit(*.ts)" }, { ${LINT}, "if": "Write(*.ts)" }]`,
    ),
  ),
  deadCondition('braces are literal', condition('«"Read(*.{ts,js})"»', 'Read'), condition('"Read(src/**)"', 'Read')),
  deadCondition(
    'an MCP server is no tool',
    condition('«"mcp__github"»', 'mcp__.*'),
    condition('"mcp__github__search"', 'mcp__.*'),
  ),
  {
    rule: 'hook-matcher-never-matches',
    about: 'the start of a name on SessionStart',
    fails: `
//- .codex/hooks.json
{ "hooks": { "SessionStart": [{ "matcher": "start", "hooks": [{ "type": "command", "command": "date" }] }] } }
                                            ^^^^^ warning hook-matcher-never-matches
`,
    passes: `
//- .codex/hooks.json
{ "hooks": { "SessionStart": [{ "matcher": "startup", "hooks": [{ "type": "command", "command": "date" }] }] } }
`,
    says: 'Did you mean "startup"?',
  },
  {
    rule: 'hook-matcher-never-matches',
    about: 'the start of a name on Notification',
    fails: `
//- .claude/settings.json
{ "hooks": { "Notification": [{ "matcher": "permission", "hooks": [{ "type": "command", "command": "date" }] }] } }
                                            ^^^^^^^^^^ warning hook-matcher-never-matches
`,
    passes: `
//- .claude/settings.json
{ "hooks": { "Notification": [{ "matcher": "permission_prompt", "hooks": [{ "type": "command", "command": "date" }] }] } }
`,
    says: 'Did you mean "permission_prompt"?',
  },
];
