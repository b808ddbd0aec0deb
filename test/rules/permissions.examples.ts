import type { RuleExample } from '../support/rule-example';

function settings(effect: string, rule: unknown, finding?: string, others = '') {
  const written = JSON.stringify(rule);
  return [
    '//- .claude/settings.json',
    `{ "permissions": { "${effect}": [`,
    `  ${written}`,
    ...(finding ? [`  ${'^'.repeat(written.length)} ${finding}`] : []),
    `] } }\n${others}`,
  ].join('\n');
}

type Row = [effect: string, fails: string, passes: string, says: string];

function table(severity: string, rule: RuleExample['rule'], rows: Row[]): RuleExample[] {
  return rows.map(([effect, fails, passes, says]) => ({
    rule,
    about: `${fails || 'an empty string'} in ${effect}`,
    fails: settings(effect, fails, `${severity} ${rule}`),
    passes: settings(effect, passes),
    says,
  }));
}

function skill(tools: string, carets = '') {
  const mark = carets && `\n${' '.repeat('allowed-tools: '.length)}${carets}`;
  return `
//- .claude/skills/ship/SKILL.md
---
description: Ships a release.
allowed-tools: ${tools}${mark}
---
Ship it.
`;
}

export const examples: RuleExample[] = [
  ...table('error', 'permission-rule-skipped', [
    ['deny', 'bash(rm *)', 'Bash(rm *)', 'tool names start with a capital. Did you mean "Bash(rm *)"?'],
    ['ask', 'git push', 'Bash(git push *)', 'Did you mean "Bash(git push *)"?'],
    ['deny', '', '// Secrets', 'it is empty'],
    ['deny', 'Bash(rm *', 'Bash(echo (a)', 'ends at the closing parenthesis'],
    ['deny', 'Bash(rm *) ', 'Bash(rm *)', 'Did you mean "Bash(rm *)"?'],
    ['deny', 'Bash()', 'Bash(*)', 'its parentheses are empty'],
    ['allow', 'Bash(:*)', 'Bash(ls:*)', 'no command stands before'],
    ['deny', 'Read(.env:*)', 'Read(.env*)', '":*" is for commands'],
    ['allow', '*', 'mcp__github__get_*', 'each tool must be allowed by name'],
    ['allow', 'MultiEdit:*', 'Edit', 'the tool MultiEdit no longer exists'],
    ['allow', 'Bash:npm *', 'Bash(npm *)', 'goes in parentheses. Did you mean "Bash(npm *)"?'],
    ['allow', 'npm run *', 'Bash(npm run *)', 'the name of a tool. Did you mean "Bash(npm run *)"?'],
    ['allow', 'mcp__*', 'mcp__github__*', 'only after "mcp__server__"'],
    ['allow', 'mcp__github*', 'mcp__github', 'Did you mean "mcp__github__*"?'],
    ['allow', 'WebFetch(https://example.com/*)', 'WebFetch(*)', 'Did you mean "WebFetch(domain:example.com)"?'],
    ['allow', 'WebSearch(news*)', 'WebSearch(*)', 'takes no wildcards'],
    ['deny', 'mcp__db__query(drop)', 'mcp__db__query(sql:drop*)', 'an MCP rule takes parentheses only'],
  ]),
  {
    rule: 'wrong-type',
    about: 'a rule that is no string costs only itself',
    fails: settings('deny', null, 'error wrong-type'),
    says: 'Claude Code skips this entry',
  },
  ...table('warning', 'permission-rule-unknown-tool', [
    ['deny', 'WebFecth', 'WebFetch', 'Did you mean "WebFetch"?'],
    ['deny', 'MultiEdit', 'Task', 'no longer has the tool MultiEdit'],
    ['allow', 'LS', 'KillShell', 'no longer has the tool LS'],
    ['deny', 'Bash (rm *)', 'Web*', 'the space counts as part of the tool name'],
    ['deny', 'Edit, Write', 'Edit', 'one rule names one tool'],
    ['deny', 'Constructor', 'Cd(/tmp)', 'has no tool of this name'],
  ]),
  ...table('warning', 'permission-rule-never-matches', [
    ['deny', 'Write(.env)', 'Edit(.env)', 'looks up paths only in Edit rules'],
    ['allow', 'Bash(pnpm\u00A0test\u00A0*)', 'Bash(echo "a\u00A0b")', 'Did you mean "Bash(pnpm test *)"?'],
    ['deny', 'Bash(rm\u3000*)', 'Bash(cat 議事録\u3000一月.md)', 'a no-break or wide space'],
    ['deny', 'Bash(git:push:*)', 'Bash(run_in_background:true)', 'Did you mean "Bash(git push:*)"?'],
    ['deny', 'Bash(rm|sudo|dd)', 'Bash(env | sort)', 'each command needs a rule of its own'],
    ['allow', 'Bash(cd web && npm test:*)', 'Bash(node -e "a && b":*)', 'only to this very line'],
    ['deny', 'Glob(secrets/**)', 'Write(*)', 'only in Read rules'],
    ['deny', 'Write(/Users/me/.ssh/**)', 'Edit(~/.ssh/**)', 'Did you mean "Edit(//Users/me/.ssh/**)"?'],
    ['deny', 'Read(/home/me/.ssh/**)', 'Read(/src/keys/**)', 'an absolute path needs two'],
    ['deny', 'Read(*.{pem,key})', 'Read(*.[pk]e[my])', 'braces are not expanded'],
    ['deny', 'Read($HOME/.aws/**)', 'Read(routes/$id.tsx)', 'Did you mean "Read(~/.aws/**)"?'],
    ['deny', 'Read(*.pem, *.key)', 'Read(a,b.csv)', 'a comma does not separate paths'],
    ['deny', 'Read(.env, .env.local)', 'Read(v1.2, final.txt)', 'a comma does not separate paths'],
    ['deny', 'Read(".env")', "Read(Bob's notes/**)", 'the quotes count as part of the path'],
    ['deny', 'Bash(git (push|reset) *)', 'Bash(grep -E "a (b|c)" *)', 'no regular expression'],
    ['deny', 'Read(config\\keys.json)', 'Read(app/\\[id\\]/**)', 'a backslash is an escape'],
    ['allow', 'Read(../docs/**)', 'Read(..docs)', '".." is not resolved'],
    ['allow', 'Edit(.)', 'Edit(./**)', 'cannot be named by itself'],
    ['deny', 'Read(file_path:.env)', 'Bash(run_in_background:true)', 'without "file_path:"'],
    ['deny', 'Bash(command:rm *)', 'Bash(command:*)', 'Did you mean "Bash(rm *)"?'],
    ['deny', 'Bash(git push:* --force)', 'Bash(npm run test:* --watch)', 'Did you mean "Bash(git push * --force)"?'],
    ['deny', 'Bash(git * --force:*)', 'Bash(rm *.log:*)', 'another "*" is no wildcard'],
    ['deny', 'Bash(chmod :*)', 'Bash(chmod:*)', 'the space before ":*"'],
    ['deny', 'Bash(^rm .*)', 'Bash(grep "^rm" *)', 'no regular expression'],
    ['deny', 'Bash("rm *")', 'Bash("./my script.sh" *)', 'the quotes count'],
    ['allow', 'Bash(npm:*, git:*)', 'Bash(cut -f 1,2 *)', 'a comma does not separate patterns'],
    ['allow', 'Bash(npm *), Bash(git *)', 'Bash(node -p "f(1), G(2)")', 'rules cannot be joined'],
    ['allow', 'Bash(cd * && make)', 'Bash(cd web && make)', 'a line is split at "&&"'],
    ['allow', 'Bash(make * | tail)', 'Bash(grep "a|b" *)', 'a line is split at "|"'],
    ['deny', 'Bash(cat * | wc)', 'Bash(curl * | sh)', 'a pipeline that only reads'],
    ['deny', 'Bash(curl *|sh)', 'Bash(curl*|*sh)', 'Did you mean "Bash(curl * | sh)"?'],
    ['deny', 'Bash(* > /etc/*)', 'Bash(echo "a > b" *)', 'redirections are taken off'],
    ['deny', 'WebFetch(domain:example.com/admin)', 'WebFetch(domain:*.example.com)', 'the host name alone'],
  ]),
  {
    rule: 'permission-rule-never-matches',
    about: 'a prefix that was meant for a family of scripts',
    fails: settings(
      'allow',
      'Bash(npm run db:*)',
      'warning permission-rule-never-matches',
      '//- package.json\n{ "scripts": { "db:seed": "x" } }\n',
    ),
    passes: settings(
      'allow',
      'Bash(npm run db:*)',
      undefined,
      '//- package.json\n{ "scripts": { "db": "x", "db:seed": "x" } }\n',
    ),
    says: 'does not apply this rule to "db:seed"',
  },
  {
    rule: 'permission-rule-never-matches',
    about: 'a rule whose repair is in the list already',
    fails: `
//- .claude/settings.json
{ "permissions": { "deny": ["Edit(.env)", "Write(.env)"] } }
                                          ^^^^^^^^^^^^^ information permission-rule-never-matches
`,
    says: '"Edit(.env)" does its work',
  },
  {
    rule: 'permission-rule-never-matches',
    about: 'a dead rule within the range of a sound one',
    fails: `
//- .claude/settings.json
{ "permissions": { "allow": [
  "Edit(src/**)",
  "Write(src/*.ts)",
  ^^^^^^^^^^^^^^^^^ information permission-rule-never-matches
  "Write(srcs/*.ts)"
  ^^^^^^^^^^^^^^^^^^ warning permission-rule-never-matches
] } }
`,
  },
  {
    rule: 'permission-rule-unknown-tool',
    about: 'a retired tool beside one that does its work',
    fails: skill('Glob LS', '     ^^ information permission-rule-unknown-tool'),
  },
  ...table('error', 'permission-rule-skipped', [['allow', 'Bash:*', 'Bash', 'without ":*". Did you mean "Bash"?']]),
  {
    rule: 'permission-rule-never-matches',
    about: 'in a skill, what settings would skip just grants nothing',
    fails: skill('Read bash(git *)', '     ^^^^^^^^^^^ warning permission-rule-never-matches'),
    passes: skill('Read Bash(git *), Read(${CLAUDE_SKILL_DIR}/*)'),
  },
  {
    rule: 'permission-rule-too-broad',
    about: 'a space before the parenthesis',
    fails: skill('Bash (git *)', '^^^^^^^^^^^^ warning permission-rule-too-broad'),
    passes: skill('Bash(git *)'),
    says: 'allows all of Bash',
  },
  ...table('information', 'permission-rule-too-broad', [
    ['allow', 'Bash(git * main)', 'Bash(git switch *)', 'git runs any command'],
    ['allow', 'Bash(* --version)', 'Bash(node --version)', 'any program'],
  ]),
  {
    rule: 'permission-rule-overridden',
    about: 'an exception to a deny rule',
    fails: `
//- .claude/settings.json
{
  "permissions": {
    "allow": ["Bash(git push origin *)"],
              ^^^^^^^^^^^^^^^^^^^^^^^^^ warning permission-rule-overridden
    "deny": ["Bash(git push *)"]
  }
}
`,
    passes: `
//- .claude/settings.json
{ "permissions": { "allow": ["Bash(git push *)"], "deny": ["Bash(git push --force *)", "Bash(git push)"] } }
`,
    says: 'the deny rule "Bash(git push *)" covers it',
  },
  {
    rule: 'permission-rule-overridden',
    about: 'a path',
    fails: `
//- .claude/settings.json
{ "permissions": { "ask": ["Read(.env.*)"], "allow": ["Read(.env.example)"] } }
                                                      ^^^^^^^^^^^^^^^^^^^^ warning permission-rule-overridden
`,
    passes: `
//- .claude/settings.json
{ "permissions": { "deny": ["Read(/.env.*)", "Edit(src/*.ts)"], "allow": ["Read(.env.example)", "Edit(src/**)"] } }
`,
  },
  {
    rule: 'permission-rule-never-matches',
    about: 'a path from the project in personal settings',
    fails: `
//- ~/.claude/settings.json
{ "permissions": { "deny": ["Edit(/src/**)"] } }
                            ^^^^^^^^^^^^^^^ warning permission-rule-never-matches
`,
    passes: `
//- ~/.claude/settings.json
{ "permissions": { "deny": ["Edit(/plans/**)", "Edit(src/**)"] } }
`,
    says: 'starts at ~/.claude, not at the project',
  },
];
