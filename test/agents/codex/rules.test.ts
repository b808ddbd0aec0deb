import { describe, expect, test } from 'vitest';
import { CODEX } from '../../../server/src/agents/codex/name';
import { rulesConcept } from '../../../server/src/agents/codex/rules';
import { decide } from '../../../server/src/agents/codex/rules/decide';
import { sessionOf } from '../../support/fixture';

const PATH = '/repo/.codex/rules/a.rules';
const TRUSTED = '//- ~/.codex/config.toml\nprojects."/repo".trust_level = "trusted"\n';
const [kind] = rulesConcept.kinds;

const fileOf = (text) => ({ agent: CODEX, session: sessionOf({ [PATH]: text }), path: PATH, text });
const at = (marked) => [fileOf(marked.replace('‸', '')), marked.indexOf('‸')] as const;

describe('completion', () => {
  test.each([
    ['prefix_rule(["a"])\npre‸', ['prefix_rule', 'network_rule', 'host_executable']],
    ['prefix_rule(["a"], ‸, match = [], not_match = [])', ['decision', 'justification', 'canonical_matching']],
    ['host_executable(\n  name = "git",\n  p‸\nprefix_rule(pattern = ["a"])', ['paths']],
    ['prefix_rule(["a"], decision = "f‸', ['"allow"', '"prompt"', '"forbidden"']],
    ['network_rule("a", "‸")', ['"http"', '"https"', '"socks5_tcp"', '"socks5_udp"']],
    ['prefix_rule(["a", ‸', []],
    ['prefix_rule(justification = "pre‸")', []],
    ['# pre‸', []],
  ])('%j', (marked, labels) => {
    expect(kind.suggest(...at(marked)).map(({ label }) => label)).toEqual(labels);
  });

  test('a value replaces the whole string', () => {
    const [file, offset] = at('prefix_rule(["a"], decision = "f‸x")');
    const { span, label } = kind.suggest(file, offset).at(-1);
    expect(file.text.slice(0, span.start) + label + file.text.slice(span.end)).toBe(
      'prefix_rule(["a"], decision = "forbidden")',
    );
  });
});

test.each([
  ['prefix_‸rule(', 'the strictest wins'],
  ['prefix_rule(["a"], deci‸sion = ', '`"forbidden"`: Refuses'],
  ['prefix_rule(["a"], decision = "all‸ow")', 'outside the sandbox'],
])('hover on %j', (marked, says) => {
  expect(kind.hover(...at(marked))?.markdown).toContain(says);
});

test('the outline lists computed rules too', () => {
  const text =
    'def ask(words): prefix_rule(words, "prompt")\nask(["git", ["push", "pull"]])\nnetwork_rule("a.com", "https", "deny")';
  expect(kind.outline(fileOf(text)).map(({ name, detail }) => [name, detail])).toEqual([
    ['git push|pull', 'prompt'],
    ['a.com', 'network_rule'],
  ]);
});

test('every feature answers at every point of a half-typed file', () => {
  const whole =
    'A = ["a"] # c\nprefix_rule(pattern = A + [["b", \'c\']], decision = "prompt")\nhost_executable("a", [f"/{A[0]}"])\n';
  for (let end = 0; end <= whole.length; end++) {
    const file = fileOf(whole.slice(0, end));
    expect(kind.check(file).length).toBeLessThanOrEqual(1);
    expect(kind.outline(file).length).toBeLessThanOrEqual(2);
    for (let offset = 0; offset <= end; offset++) {
      const spans = [...kind.suggest(file, offset), kind.hover(file, offset)].flatMap((each) => each?.span ?? []);
      expect(spans.filter((span) => span.start > offset || span.end < offset)).toEqual([]);
    }
  }
});

test('a byte order mark is named, and can be removed', () => {
  expect(kind.check(fileOf('\uFEFFprefix_rule(["ls"])'))).toMatchObject([
    { message: expect.stringContaining('byte order mark'), fixes: [{ edits: [{ start: 0, end: 1, text: '' }] }] },
  ]);
});

describe('setup', () => {
  const rowsOf = (fixture) =>
    rulesConcept.setup(sessionOf(fixture)).map(({ name, group, scope, reason }) => [name, group, scope, reason]);

  test('lists every layer, and says why a rule is inactive', () => {
    expect(
      rowsOf(`
//- ~/.codex/rules/default.rules
prefix_rule(["git", "push", "-n"])
prefix_rule(["curl", "--token", "hunter2"])
//- .codex/rules/a.rules
prefix_rule(["npm"], "prompt")
//- /etc/codex/requirements.toml
rules.prefix_rules = [{ pattern = [{ token = "git" }, { any_of = ["push", "pull"] }], decision = "forbidden" }]
`),
    ).toEqual([
      ['git push -n', 'allow', 'user', 'overruled by the forbidden rule for "git push|pull"'],
      ['curl --token ••••', 'allow', 'user', undefined],
      ['npm', 'ask', 'project', 'the project is not trusted in Codex'],
      ['git push|pull', 'deny', 'managed', undefined],
    ]);
  });

  test('one broken file voids the others', () => {
    const reason = 'an error in .codex/rules/a.rules voids all rules';
    expect(
      rowsOf(`${TRUSTED}//- ~/.codex/rules/b.rules\nprefix_rule(["rm"], "forbidden")\n//- ${PATH}\nprefix_rule(\n`),
    ).toEqual([
      ['rm', 'deny', 'user', reason],
      ['a.rules', undefined, 'project', reason],
    ]);
  });
});

describe('explaining a command', () => {
  const explain = (rules, command) =>
    decide(sessionOf(`${TRUSTED}//- ${PATH}\n${rules}\n`), { kind: 'command', command });

  test('gives the rule that decides, those it beat, and the parts', () => {
    expect(explain('prefix_rule(["git"])\nprefix_rule(["git", "push"], "prompt")', 'ls && git push')).toMatchObject({
      decision: 'ask',
      rules: [
        { text: 'prompt: git push', decides: true, path: PATH, offset: 21 },
        { text: 'allow: git', decides: false },
      ],
      parts: [
        { text: 'ls', decision: 'default' },
        { text: 'git push', decision: 'ask' },
      ],
    });
  });

  test('names what keeps rules from seeing a command', () => {
    expect(explain('prefix_rule(["git"], "forbidden")', 'git log > out').reason).toContain(
      'a script with a redirection',
    );
  });

  test('is unknown where rules are computed or broken, unless a known rule forbids', () => {
    const computed = 'prefix_rule(["rm"], "forbidden")\nprefix_rule(sorted(["ls"]))';
    expect(explain(computed, 'ls').decision).toBe('unknown');
    expect(explain(computed, 'rm a').decision).toBe('deny');
    expect(explain('prefix_rule(', 'ls')).toMatchObject({
      decision: 'unknown',
      reason: expect.stringContaining('has an error'),
    });
  });
});

describe('limits that are not followed', () => {
  const REQUIREMENTS = '//- /etc/codex/requirements.toml\n';
  const read = { kind: 'read', path: '/repo/a.env' } as const;

  test('a read is unknown where a glob is denied', () => {
    const session = sessionOf(`${REQUIREMENTS}permissions.filesystem.deny_read = ["/repo/*.env"]`);
    expect(decide(session, read).decision).toBe('unknown');
  });

  test('a read is unknown where a profile grants only other paths', () => {
    const config = 'default_permissions = "a"\npermissions.a.filesystem = { ":minimal" = "read" }';
    expect(decide(sessionOf(`//- ~/.codex/config.toml\n${config}`), read).decision).toBe('unknown');
  });

  test('a tool is unknown where its server is allowed by a pattern', () => {
    const session = sessionOf(`//- ~/.codex/config.toml
mcp_servers.docs = { url = "https://docs.example", default_tools_approval_mode = "approve" }
${REQUIREMENTS}mcp_servers.docs.identity.url = { match = "prefix", value = "https://wiki." }`);
    expect(decide(session, { kind: 'tool', name: 'mcp__docs__search' }).decision).toBe('unknown');
  });
});
