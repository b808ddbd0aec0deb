import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { matchesWildcard } from '../../server/src/agents/claude/permissions/command-pattern';
import { splitRules } from '../../server/src/agents/claude/permissions/rule';
import { settingsConcept } from '../../server/src/agents/claude/settings';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { referencesOf } from '../../server/src/features/authoring/navigation';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, parseFixture, sessionOf, workspaceOf } from '../support/fixture';

const SETTINGS = '/repo/.claude/settings.json';
const AROUND = `
//- .claude/skills/deploy/SKILL.md
Deploy.
//- .claude/output-styles/terse.md
Be brief.
//- .mcp.json
{ "mcpServers": { "my.db": { "command": "db" } } }
`;

function at(text: string, file = '.claude/settings.json') {
  const { files, cursor } = parseFixture(`${AROUND}//- ${file}\n${text}`);
  const subject = { path: cursor.path, aliases: [cursor.path], project: sessionOf(files) };
  return { subject, offset: cursor.offset, text: files[cursor.path].text };
}

const inList = (effect: string, rule: string) => `{ "permissions": { "${effect}": ["${rule}"] } }`;
const withRules = (permissions) => ({ [SETTINGS]: JSON.stringify({ permissions }) });

describe('completion', () => {
  const SKILL = '.claude/skills/ship/SKILL.md';
  test.each([
    [inList('allow', 'Web‸'), undefined, 'WebSearch', '["WebSearch"]'],
    [inList('allow', '‸'), undefined, 'Bash(command *)', '["Bash(${1:npm run} *)"]'],
    [inList('deny', 'mcp‸'), undefined, 'mcp__my_db', '["mcp__my_db"]'],
    ['{ "permissions": { "ask": ["Skill(d‸', undefined, 'Skill(deploy)', '["Skill(deploy)"'],
    ['{ "outputStyle": "‸" }', undefined, 'terse', '"outputStyle": "terse"'],
    ['{ "disabledMcpjsonServers": ["‸"] }', undefined, 'my.db', '["my.db"]'],
    ['{ "skillOverrides": { "‸" } }', undefined, 'deploy', '{ "deploy": '],
    ['---\nallowed-tools: Bash(git *), Gr‸\n---', SKILL, 'Grep', 'allowed-tools: Bash(git *), Grep\n'],
    ['---\nallowed-tools: Read ‸\n---', SKILL, 'Grep', 'allowed-tools: Read Grep\n'],
  ])('%s', (source, file, label, result) => {
    const { subject, offset, text } = at(source, file);
    const { span, snippet } = completionsAt(subject, offset).find((each) => each.label === label);
    expect(applyEdits(text, [{ ...span, text: snippet }])).toContain(result);
  });
});

describe('hover', () => {
  test.each([
    [inList('allow', 'Bash(npm‸ run:*)'), 'Allows `npm run`, alone or followed by a space'],
    [inList('ask', 'Bash(ls‸*)'), 'part of a word'],
    [inList('deny', 'Read(secrets‸/**)'), 'Denies reading `/repo/**/secrets/**`, at any depth'],
    [inList('allow', 'Edit(src‸/**)'), 'Allows changing `/repo/src/**`.'],
    [inList('deny', 'Read(~/‸.ssh/*)'), '`/home/user/.ssh/*`'],
    [inList('deny', 'Web‸*'), 'WebFetch, WebSearch'],
    [inList('allow', 'mcp__‸db'), 'every tool of the MCP server `db`'],
    ['{ "cleanup‸PeriodDays": 5 }', 'How many days transcripts are kept.'],
  ])('%s', (source, says) => {
    const { subject, offset } = at(source);
    expect(hoverAt(subject, offset).markdown).toContain(says);
  });

  test('one slash starts at the personal folder in personal settings', () => {
    const { subject, offset } = at(inList('deny', 'Read(/‸keys/**)'), '~/.claude/settings.json');
    expect(hoverAt(subject, offset).markdown).toContain('`/home/user/.claude/keys/**`');
  });
});

test('rules and overrides refer to their skill by its name alone', () => {
  const { subject, text } = at(
    '{ "permissions": { "deny": ["Skill(deploy *)"] }, "skillOverrides": { "deploy": "off" } }‸',
  );
  const reference = ['deploy', '/repo/.claude/skills/deploy/SKILL.md', 'skill'];
  expect(referencesOf(subject).map(({ span, path, names }) => [text.slice(span.start, span.end), path, names])).toEqual(
    [reference, reference],
  );
});

test('the setup gives the reason for all that does not apply', () => {
  const session = sessionOf(`
//- ~/.claude/settings.json
{ "model": "haiku", "claudeMdExcludes": ["/a"], "permissions": { "allow": ["Bash(make *)", "*"] } }
//- .claude/settings.json
{ "model": "opus", "claudeMdExcludes": [], "claudeMd": "x", "theme": 1, "colour": 1,
  "permissions": { "allow": ["Read"], "deny": ["Edit"] } }
//- .claude/settings.local.json
{ "verbose": 1, "permissions": { "deny": ["Bash"] } }
`);
  const voided = 'its file is ignored: "verbose" is not valid';
  expect(settingsConcept.setup(session).map(({ scope, name, reason }) => [scope, name, reason])).toEqual([
    ['user', 'Bash(make *)', undefined],
    ['user', '*', expect.stringMatching(/^skipped: /)],
    ['project', 'Edit', undefined],
    ['project', 'Read', 'waits until the folder is trusted'],
    ['local', 'Bash', voided],
    ['user', 'model', 'overridden by .claude/settings.json'],
    ['user', 'claudeMdExcludes', undefined],
    ['project', 'model', undefined],
    ['project', 'claudeMdExcludes', undefined],
    ['project', 'claudeMd', 'it counts only in managed settings'],
    ['project', 'theme', 'its value is not valid'],
    ['project', 'colour', 'Claude Code has no such setting'],
    ['local', 'verbose', voided],
  ]);
});

describe('a verdict', () => {
  const run = (files, command, launch = { assumeTrusted: true }) =>
    claude.decide(sessionOf(files, launch), { kind: 'command', command });

  test('names the rule that decides, those that it beat, and each command', () => {
    const files = withRules({ allow: ['Bash(git *)', 'Bash(make *)'], deny: ['Bash(git push *)'] });
    const { decision, rules, parts } = run(files, 'make all && git push | cat');
    expect(decision).toBe('deny');
    expect(rules.map(({ text, decides }) => [text, decides])).toEqual([
      ['Bash(git push *)', true],
      ['Bash(make *)', false],
      ['Bash(git *)', false],
    ]);
    expect(parts).toEqual([
      { text: 'make all', decision: 'allow' },
      { text: 'git push', decision: 'deny' },
      { text: 'cat', decision: 'default' },
    ]);
  });

  test('says when only trust is missing', () => {
    expect(run(withRules({ allow: ['Bash(make *)'] }), 'make', { assumeTrusted: false }).reason).toContain(
      'once the folder is trusted',
    );
  });

  test('is unknown where it turns on what the call does not say', () => {
    const session = sessionOf(withRules({ deny: ['WebFetch(domain:example.com)'] }));
    expect(claude.decide(session, { kind: 'tool', name: 'WebFetch' }).decision).toBe('unknown');
    expect(claude.decide(session, { kind: 'tool', name: 'WebSearch' }).decision).toBe('default');
    expect(run({}, "sed -n '$=' a.txt").decision).toBe('unknown');
  });

  test('anchors paths on Windows', () => {
    const files = {
      'C:/repo/.claude/settings.json': JSON.stringify({ permissions: { deny: ['Read(//c/keys/**)', 'Read(/.env)'] } }),
    };
    const session = sessionOf(files, { cwd: 'C:/repo', root: 'C:/repo' }, { platform: 'win32', home: 'C:/Users/me' });
    const decisions = ['C:/keys/a', 'D:/keys/a', 'C:/repo/.env'].map(
      (path) => claude.decide(session, { kind: 'read', path }).decision,
    );
    expect(decisions).toEqual(['deny', 'default', 'deny']);
  });
});

test('a clash between two files shows in both, unless the loser still works elsewhere', () => {
  const files = {
    ...withRules({ deny: ['Bash(curl *)'] }),
    '/repo/.claude/settings.local.json': inList('allow', 'Bash(curl -s:*)'),
    '/home/user/.claude/settings.json': inList('allow', 'Bash(curl -I *)'),
  };
  expect(findingsIn(workspaceOf(files)).map(({ path, severity }) => [path, severity])).toEqual([
    [SETTINGS, 'information'],
    ['/repo/.claude/settings.local.json', 'warning'],
  ]);
});

test('no secret reaches a finding, a hover, the setup or a verdict', () => {
  const command = 'API_TOKEN=hunter2 curl -H "Authorization: Bearer hunter2"';
  const text = JSON.stringify({
    env: { A: 'hunter2', B: '${X}hunter2' },
    apiKeyHelper: 'echo hunter2',
    statusLine: { type: 'command', command: 'echo hunter2' },
    pluginConfigs: { a: { options: { key: 'hunter2' } } },
    myOwnKey: 'hunter2',
    permissions: {
      allow: [`Bash(${command}:*)`, `bash(${command})`, `Bash(${command} :*)`],
      ask: [`Bash(${command}:*)`],
    },
  });
  const session = sessionOf({ [SETTINGS]: text }, { assumeTrusted: true });
  const subject = { path: SETTINGS, aliases: [SETTINGS], project: session };
  const findings = findingsIn(session.workspace).map(({ message, fixes }) => [
    message,
    fixes?.map(({ title }) => title),
  ]);
  const verdict = claude.decide(session, { kind: 'command', command: `${command} x; ls` });
  const hovers = Array.from(text, (_, offset) => hoverAt(subject, offset)?.markdown);
  expect([findings.length, verdict.decision]).toEqual([6, 'ask']);
  expect(JSON.stringify([findings, verdict, hovers, settingsConcept.setup(session)])).not.toContain('hunter2');
});

describe('any text', () => {
  const seeded = { seed: 7, numRuns: 300 };
  const PIECES = [
    'git',
    'rm ',
    ' ',
    '*',
    '**',
    ':*',
    '(',
    ')',
    '/',
    '..',
    '|',
    '&&',
    '"',
    '\\',
    '$',
    '{a,b}',
    ',',
    '[',
    '!',
    '>',
    '~/',
    '\n',
  ];
  const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
  const rule = fc
    .tuple(fc.constantFrom('Bash', 'Read', 'Edit', 'Write', 'WebFetch', 'bash'), noise)
    .map(([tool, pattern]) => `${tool}(${pattern})`);

  test('is checked and decided without a failure, and no fix runs unasked', () => {
    fc.assert(
      fc.property(rule, rule, noise, (allow, deny, command) => {
        const session = sessionOf(withRules({ allow: [allow], deny: [deny] }), { assumeTrusted: true });
        const findings = findingsIn(session.workspace);
        expect(findings.map(({ rule }) => rule)).not.toContain('file-not-checked');
        expect(findings.flatMap(({ fixes = [] }) => fixes).filter(({ automatic }) => automatic)).toEqual([]);
        expect(claude.decide(session, { kind: 'command', command }).reason).not.toBe('');
      }),
      seeded,
    );
  });

  test('is a rule whose fix leaves nothing to report', () => {
    fc.assert(
      fc.property(rule, (text) => {
        const files = withRules({ deny: [text] });
        for (const { edits } of findingsIn(workspaceOf(files)).flatMap(({ fixes = [] }) => fixes)) {
          const after = findingsIn(workspaceOf({ [SETTINGS]: applyEdits(files[SETTINGS], edits) }));
          expect(after.map(({ message }) => message)).toEqual([]);
        }
      }),
      seeded,
    );
  });

  test('splits into rules that stand where they say', () => {
    fc.assert(
      fc.property(noise, (list) => splitRules(list).every(({ text, start, end }) => list.slice(start, end) === text)),
      seeded,
    );
  });

  test('matches a wildcard as a regular expression would', () => {
    const word = (...letters: string[]) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
    fc.assert(
      fc.property(word('a', 'b', '*'), word('a', 'b'), (pattern, text) => {
        expect(matchesWildcard(pattern, text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text));
      }),
      seeded,
    );
  });
});

test('a path pattern that would backtrack for ever counts as no match', () => {
  const files = withRules({ deny: [`Read(${'*a'.repeat(30)}b)`], allow: [`Read(${'a'.repeat(200)})`] });
  expect(findingsIn(workspaceOf(files))).toEqual([]);
});
