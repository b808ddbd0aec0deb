import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { CLAUDE_EVENTS } from '../../server/src/agents/claude/hooks/events';
import { CLAUDE_MATCHERS } from '../../server/src/agents/claude/hooks/matcher';
import { settingsFiles } from '../../server/src/agents/claude/settings/layers';
import { codex } from '../../server/src/agents/codex';
import { CODEX_EVENTS } from '../../server/src/agents/codex/hooks/events';
import { TOOL_NAME } from '../../server/src/agents/shared/hooks/events';
import { deadPartOf, matchesAny, searchMatcher } from '../../server/src/agents/shared/hooks/matcher-faults';
import { nestUnderHooks } from '../../server/src/agents/shared/hooks/nesting';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { referenceAt } from '../../server/src/features/authoring/navigation';
import { parseJson } from '../../server/src/syntax/json';
import { applyEdits } from '../../server/src/syntax/span';
import { valueOf } from '../../server/src/syntax/tree';
import { parseYaml } from '../../server/src/syntax/yaml';
import { stringify } from 'yaml';
import { findingsIn, parseFixture, sessionOf, workspaceOf } from '../support/fixture';
import { CODEX_HOOKS, SETTINGS, withCommand, withHandler, withMatcher } from '../support/hook-fixtures';

function at(fixture: string) {
  const { cursor } = parseFixture(fixture);
  const { path, offset } = cursor!;
  return [{ project: sessionOf(fixture, { assumeTrusted: true }), path, aliases: [path] }, offset] as const;
}

const hover = (fixture: string) => hoverAt(...at(fixture))?.markdown;
const labels = (fixture: string) => completionsAt(...at(fixture)).map(({ label }) => label);
const hookItems = (agent, fixture, launch = {}) =>
  agent.concepts
    .flatMap(({ setup }) => setup?.(sessionOf(fixture, launch)) ?? [])
    .filter(({ kind }) => kind === 'hook');

describe('authoring', () => {
  test('hover on an event says when it fires, whether it blocks, and what a script gets and returns', () => {
    const markdown = hover(withCommand(SETTINGS, 'make', 'PreTool‸Use'));
    for (const part of ['before a tool runs', '**Can block:** yes', '`tool_input`', '`permissionDecision`'])
      expect(markdown).toContain(part);
    expect(hover(withCommand(CODEX_HOOKS, 'make', 'Session‸End'))).toContain('**Can block:** no');
  });

  test('hover on a matcher lists the tools that it matches', () => {
    expect(hover(withMatcher(SETTINGS, 'PreToolUse', '"Ed‸it.*"'))).toContain('Matches `Edit` and `NotebookEdit`.');
    expect(hover(withMatcher(CODEX_HOOKS, 'PreToolUse', '"(?i)^ba‸sh$"'))).toContain('Matches `Bash`.');
  });

  test('matchers are suggested for the event at hand', () => {
    expect(labels(withMatcher(SETTINGS, 'PreCompact', '"‸"'))).toEqual(['manual', 'auto', '*']);
    expect(labels(withMatcher(SETTINGS, 'Stop', '"‸"'))).toEqual([]);
    const afterBar = labels(withMatcher(SETTINGS, 'PostToolUse', '"Edit|‸"'));
    expect(afterBar).toContain('Write');
    expect(afterBar).not.toContain('Edit');
    const server = '//- .codex/config.toml\n[mcp_servers.my-docs]\ncommand = "docs"\n';
    expect(labels(server + withMatcher(CODEX_HOOKS, 'PreToolUse', '"‸"'))).toContain('mcp__my_docs__.*');
  });

  test.each([
    [SETTINGS, CLAUDE_EVENTS],
    [CODEX_HOOKS, CODEX_EVENTS],
  ])("every event's snippet is sound as it is inserted into %s", (path, { events }) => {
    const fixture = `//- ${path}\n{ "hooks": { ‸ } }\n`;
    const completions = completionsAt(...at(fixture));
    expect(completions.map(({ label }) => label).sort()).toEqual([...events.keys()].sort());
    for (const { snippet } of completions) {
      const filled = fixture.replace('‸', snippet.replace(/\$\{\d:([^}]*)\}/g, '$1').replaceAll('\\}', '}'));
      expect(filled).toContain('"type": "command"');
      expect(findingsIn(workspaceOf(filled))).toEqual([]);
    }
  });

  test('a script is a link', () => {
    const script = '//- tools/lint.py\n';
    expect(
      referenceAt(...at(script + withCommand(SETTINGS, 'python3 "$CLAUDE_PROJECT_DIR"/tools/li‸nt.py')))?.path,
    ).toBe('/repo/tools/lint.py');
    expect(referenceAt(...at(script + withCommand(CODEX_HOOKS, 'uv run tools/li‸nt.py')))?.path).toBe(
      '/repo/tools/lint.py',
    );
  });
});

describe('setup', () => {
  test('a hook is listed under its event, with secrets masked', () => {
    const handler = '"type": "command", "command": "notify --token hunter2"';
    expect(hookItems(claude, withHandler(SETTINGS, 'PostToolUse', handler, 'Edit'))).toMatchObject([
      { name: 'notify --token ••••', group: 'PostToolUse', detail: 'Edit', status: 'loaded', scope: 'project' },
    ]);
  });

  test.each([
    [withMatcher(SETTINGS, 'PreToolUse', '"bash"'), 'its matcher never matches'],
    [withCommand(SETTINGS, 'make', 'stop'), 'there is no such event'],
    [withHandler(SETTINGS, 'Stop', '"command": "make"'), 'it is malformed'],
    [
      '//- .claude/skills/a/SKILL.md\n---\nhooks: { Stop: [{ hooks: [{ type: command, command: make }] }] }\n---\n',
      'only once the skill a is used',
    ],
    [
      '//- .claude/agents/a.md\n---\nname: a\ndescription: A\nhooks: { Stop: [{ hooks: [{ type: command, command: make }] }] }\n---\n',
      'only once the subagent a is used',
    ],
  ])('Claude Code says why a hook is inactive: %#', (fixture, reason) => {
    expect(hookItems(claude, fixture)).toMatchObject([{ status: 'inactive', reason }]);
  });

  test('Codex waits for trust in the project, and then in the hook', () => {
    const hooks = withCommand(CODEX_HOOKS, 'make');
    expect(hookItems(codex, hooks)[0].reason).toBe('the project is not trusted in Codex');
    const trust = '//- ~/.codex/config.toml\n[projects."/repo"]\ntrust_level = "trusted"\n';
    expect(hookItems(codex, trust + hooks)[0].reason).toContain('not trusted yet');
  });
});

describe('bad input', () => {
  test('a pattern that backtracks for ever is given up on, with no finding', () => {
    const pattern = '^(.*?.*?.*?.*?.*?.*?)*!';
    expect(searchMatcher(CLAUDE_MATCHERS, pattern, ['ShareOnboardingGuide'.repeat(3)])).toEqual({ gaveUp: true });
    expect(findingsIn(workspaceOf(withMatcher(SETTINGS, 'PreToolUse', `"${pattern}"`)))).toEqual([]);
  });

  test('a sound pattern is still judged after many that backtrack', () => {
    for (let count = 0; count < 30; count++)
      searchMatcher(CLAUDE_MATCHERS, `^(.*?.*?.*?.*?.*?.*?)*!${count}`, ['ShareOnboardingGuide'.repeat(3)]);
    expect(searchMatcher(CLAUDE_MATCHERS, '^Re.*', ['Read', 'Edit'])).toEqual({ found: ['Read'] });
  });

  test('Windows has no execute bit', () => {
    const fixture = `${withCommand(SETTINGS, '"$CLAUDE_PROJECT_DIR"/lint.sh')}//- lint.sh crlf\n#!/bin/sh\n`;
    expect(findingsIn(workspaceOf(fixture, { platform: 'win32' }))).toEqual([]);
  });

  const keys = fc.constantFrom(
    'hooks',
    'PreToolUse',
    'Stop',
    'matcher',
    'type',
    'command',
    'args',
    'if',
    'timeout',
    '__proto__',
  );
  const scalars = fc.constantFrom('command', 'Bash(', './a.sh "', '${', '*', 5000, null, true);
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 7 },
      scalars,
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(keys, tie('tree'), { maxKeys: 4 }),
    ),
  }));
  const groups = fc.array(
    fc.oneof(tree, fc.record({ matcher: scalars, hooks: fc.array(fc.dictionary(keys, scalars), { maxLength: 2 }) })),
    { maxLength: 2 },
  );
  const files = fc.oneof(tree, fc.record({ hooks: fc.dictionary(keys, fc.oneof(tree, groups), { maxKeys: 2 }) }));

  test('the setup drops a settings file exactly when a finding says so, and no hook fix is automatic', () => {
    fc.assert(
      fc.property(files, (value) => {
        const text = JSON.stringify(value);
        const fixture = {
          '/repo/.git': { git: true },
          [`/repo/${SETTINGS}`]: text,
          [`/repo/${CODEX_HOOKS}`]: text,
        } as const;
        const findings = findingsIn(workspaceOf(fixture));
        const messages = findings.map(({ message }) => message).join('\n');
        expect(messages).not.toContain('not checked');
        expect(
          findings.filter(({ rule, fixes }) => rule.startsWith('hook-') && fixes?.some(({ automatic }) => automatic)),
        ).toEqual([]);
        expect(settingsFiles(sessionOf(fixture))[0].inactive !== undefined, text).toBe(
          messages.includes('Claude Code ignores this whole file'),
        );
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  test('a matcher that is called dead matches no tool', () => {
    const pieces = fc.constantFrom(
      'Bash',
      'Edit',
      'mcp__a__',
      'b',
      '.*',
      '|',
      '(',
      ')',
      '?',
      ',',
      ' ',
      '\\.',
      '[ ,]',
      '^',
      '$',
      '{0,2}',
    );
    const names = [...CLAUDE_MATCHERS.tools(), 'mcp__a__b', 'mcp__a__Edit', 'mcp__a__Bashb'];
    fc.assert(
      fc.property(fc.array(pieces, { minLength: 1, maxLength: 6 }), (parts) => {
        const matcher = parts.join('');
        fc.pre('found' in searchMatcher(CLAUDE_MATCHERS, matcher, []));
        if (deadPartOf(CLAUDE_MATCHERS, TOOL_NAME, matcher)?.isAllDead)
          expect(matchesAny(CLAUDE_MATCHERS, matcher, names), matcher).toBe(false);
      }),
      { seed: 7, numRuns: 1000 },
    );
  });

  test('nesting entries under "hooks" keeps every value, in each layout', () => {
    const layouts = fc.constantFrom<[typeof parseJson, (value) => string]>(
      [parseJson, (value) => JSON.stringify(value)],
      [parseJson, (value) => JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')],
      [(text) => parseYaml(text), (value) => stringify(value)],
    );
    const handlers = fc.record({
      type: scalars,
      matcher: scalars,
      command: fc.constantFrom('a', 'a\nb\n'),
      args: fc.array(scalars, { maxLength: 2 }),
    });
    fc.assert(
      fc.property(layouts, handlers, ([parse, write], { matcher, ...rest }) => {
        const document = parse(write({ ...rest, matcher }));
        const map = document.root as never as Parameters<typeof nestUnderHooks>[1];
        const edit = nestUnderHooks(document, map, map.entries.slice(0, -1), 'list');
        expect(valueOf(parse(applyEdits(document.text, [edit!])).root!)).toEqual({ matcher, hooks: [rest] });
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});
