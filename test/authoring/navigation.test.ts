import { describe, expect, test } from 'vitest';
import { editing } from '../support/lsp';

const hoverOf = async (fixture) => (await (await editing(fixture)).ask('hover'))?.contents.value;

describe('hover', () => {
  test('a key has its meaning, type, default and reader', async () => {
    const markdown = await hoverOf('//- .codex/config.toml\nproject_doc‸_max_bytes = 1000\n');
    expect(markdown).toMatch(
      /^`project_doc_max_bytes`: a whole number of at least 0; default `32768`\n\n.+\n\n\*Read by Codex\*$/s,
    );
  });

  test('a matcher names the tools that it matches', async () => {
    expect(
      await hoverOf(
        '//- .claude/settings.json\n{ "hooks": { "PreToolUse": [{ "matcher": "Web‸.*", "hooks": [] }] } }\n',
      ),
    ).toMatch(/WebFetch.*WebSearch/s);
  });

  test('prose has none', async () => {
    expect(await hoverOf('//- .claude/agents/a.md\n---\nname: a\ndescription: Reviews ‸code.\n---\n')).toBeUndefined();
  });
});

const PROJECT = `
//- .claude/skills/deploy/SKILL.md
---
name: deploy # as in the folder
description: Runs deploy.
agent: reviewer
context: fork
---
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews.
skills: [deploy]
---
//- .claude/settings.json
{ "permissions": { "deny": ["Skill(deploy)", "Agent(reviewer)"] }, "skillOverrides": { "deploy": "name-only" } }
//- CLAUDE.md
See @.claude/skills/deploy/SKILL.md to deploy.
`;
const withCursor = (text) => PROJECT.replace(text.replace('‸', ''), text);

test('an import is a link, and a name leads to its definition', async () => {
  expect(await (await editing(withCursor('‸See'))).ask('documentLink')).toMatchObject([
    { target: 'file:///repo/.claude/skills/deploy/SKILL.md' },
  ]);
  expect(await (await editing(withCursor('agent: rev‸iewer'))).ask('definition')).toMatchObject({
    uri: 'file:///repo/.claude/agents/reviewer.md',
  });
});

test('references are found in closed files', async () => {
  const locations = await (
    await editing(withCursor('name: rev‸iewer'))
  ).ask('references', { context: { includeDeclaration: true } });
  expect(locations.map(({ uri }) => uri.replace('file:///repo/.claude/', '')).sort()).toEqual([
    'agents/reviewer.md',
    'settings.json',
    'skills/deploy/SKILL.md',
  ]);
});

describe('rename', () => {
  test.each(['name: dep‸loy', 'skills: [dep‸loy]'])(
    'a skill, from %j: the folder, the name and the references, but no prose',
    async (place) => {
      const editor = await editing(withCursor(place));
      expect(editor.applied(await editor.ask('rename', { newName: 'ship' }))).toEqual({
        '.claude/skills/deploy': 'moved to .claude/skills/ship',
        '.claude/skills/deploy/SKILL.md':
          '---\nname: ship # as in the folder\ndescription: Runs deploy.\nagent: reviewer\ncontext: fork\n---\n',
        '.claude/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews.\nskills: [ship]\n---\n',
        '.claude/settings.json':
          '{ "permissions": { "deny": ["Skill(ship)", "Agent(reviewer)"] }, "skillOverrides": { "ship": "name-only" } }\n',
        'CLAUDE.md': 'See @.claude/skills/ship/SKILL.md to deploy.\n',
      });
    },
  );

  test('a subagent takes its file along', async () => {
    const editor = await editing(withCursor('agent: rev‸iewer'));
    const edit = await editor.ask('rename', { newName: 'critic' });
    expect(editor.applied(edit)).toMatchObject({
      '.claude/agents/reviewer.md': 'moved to .claude/agents/critic.md',
      '.claude/settings.json': expect.stringContaining('"Agent(critic)"'),
      '.claude/skills/deploy/SKILL.md': expect.stringContaining('agent: critic\n'),
    });
  });

  test.each([
    ['../out', '', 'A name starts with a letter'],
    ['taken', '//- .claude/skills/taken/notes.txt\n', '.claude/skills/taken exists already.'],
    [
      'ship',
      '//- .agents/skills/deploy -> ../../.claude/skills/deploy\n',
      'The link .agents/skills/deploy leads to "deploy" and would break.',
    ],
  ])('to %s is refused with the reason', async (newName, more, reason) => {
    const editor = await editing(withCursor('name: dep‸loy') + more);
    await expect(editor.ask('rename', { newName })).rejects.toThrow(reason);
  });
});

const names = (symbols) =>
  symbols.map(({ name, children }) => (children.length > 0 ? { [name]: names(children) } : name));

test.each([
  ['a value', '[tui]\ntheme = "x"\npet = \n[history]\nmax_bytes = 1', [{ tui: ['theme'] }, { history: ['max_bytes'] }]],
  ['a header', '[tui\ntheme = "x"\n[history]\nmax_bytes = 1', [{ history: ['max_bytes'] }]],
  ['a list', 'notify = [\n  "a"\n  "b",\n]', []],
  ['two tables', 'pet = \n[history]\nmax_bytes = ', []],
])('the TOML outline outlasts a syntax error in %s', async (_, text, kept) => {
  const editor = await editing(`//- .codex/config.toml\n‸model = "x"\n${text}\n`);
  expect(names(await editor.ask('documentSymbol'))).toEqual(['model', ...kept]);
});

test('TOML has an outline of its keys, without values', async () => {
  const editor = await editing(
    '//- .codex/config.toml\n‸model = "x"\n[mcp_servers.docs]\ncommand = "d"\n[[skills.config]]\nenabled = true\n',
  );
  expect(names(await editor.ask('documentSymbol'))).toEqual([
    'model',
    { mcp_servers: [{ docs: ['command'] }] },
    { skills: [{ 'config[0]': ['enabled'] }] },
  ]);
});

describe('code actions', () => {
  const actionsOf = async (editor, only) => editor.ask('codeAction', { context: { diagnostics: [], only } });
  const MISSPELT = '//- .claude/settings.json bom\n{ "lang‸auge": "x", "verbsoe": true }\n';

  test('a quick fix mends one finding, and fix-all mends every safe one', async () => {
    const editor = await editing(MISSPELT);
    const [fix] = await actionsOf(editor);
    expect([fix.title, editor.applied(fix.edit)]).toEqual([
      'Rename to "language"',
      { '.claude/settings.json': '{ "language": "x", "verbsoe": true }\n' },
    ]);
    const [all] = await actionsOf(editor, ['source.fixAll']);
    expect(editor.applied(all.edit)).toEqual({ '.claude/settings.json': '{ "language": "x", "verbose": true }\n' });
  });

  test.each([
    '',
    '//- .loadout.json\n{ "hints": false }\n',
    '//- .loadout.json\n{ "overrides": [{ "paths": ["x"], "rules": {} }] }\n',
  ])('turning a rule off for a file clears its findings, from options %j', async (options) => {
    const editor = await editing(MISSPELT + options);
    const { edit } = (await actionsOf(editor)).find(({ title }) => title === 'Turn off unknown-key for this file');
    const after = await editing(`${MISSPELT}//- .loadout.json\n${editor.applied(edit)['.loadout.json']}`);
    expect(await after.diagnostics()).toEqual({});
  });
});
