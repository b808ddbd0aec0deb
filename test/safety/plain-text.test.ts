import { marked } from 'marked';
import { expect, it } from 'vitest';
import { escapeIcons } from '../../client/src/plain-text';
import { loadout } from '../support/cli';
import { type Shown, shownInEditor, shownInTerminal, sightings } from './everything-shown';
import { DESCRIBED_FILES, plantedTexts, PROJECT } from './planting';

/** All that would take effect holds the word "live". It has no slash, so that it can name a file. */
const MARKUP =
  '[live](command:live) `<img src=live>`` **live** $(zap) \u001B[31m\u009B\u202E ##vso[live] ##[live]\n::error::live\n# live';
/** As the same in one word, for names and paths that end at a space. */
const WORD = '`[live](command:live)<live>**live**\u001B\u202E';

function activeMarkdown({ where, text }: Shown): string[] {
  const active = [];
  void marked.walkTokens(marked.lexer(text), ({ type, raw }) => {
    const isActive = type === 'heading' ? raw.startsWith('# live') : /^(?:link|image|html|strong|em|del)$/.test(type);
    if (isActive && raw.includes('live'))
      active.push(
        `${where}: ${raw} in ${JSON.stringify(text.slice(Math.max(0, text.indexOf(raw) - 80)).slice(0, 160))}`,
      );
  });
  return active.slice(0, 1);
}

/** These reports are, but for our headings and reasons, the Markdown that the model is sent. */
function withoutSentText(shown: Shown): Shown {
  if (!/^(?:instructions|merged|listing) report/.test(shown.where)) return shown;
  const ours = shown.text
    .split('\n')
    .filter((line) => /^(?:#+ (?:Claude|Codex|`|Not)|✂|- `.*`: [a-z]|\w+(?: Code)? does not start)/.test(line));
  return { ...shown, text: ours.join('\n\n') };
}

async function faultsIn(files, opened, at?: RegExp) {
  const editor = (await shownInEditor(files, opened, { at }))
    .map(withoutSentText)
    // These are sent back as they came, so the client makes them safe.
    .map((shown) => (shown.where === 'launchOptions' ? { ...shown, text: escapeIcons(shown.text) } : shown));
  const terminal = await shownInTerminal(files);
  return [
    ...editor.filter(({ as }) => as !== 'text').flatMap(activeMarkdown),
    ...sightings([...editor, ...terminal], /[^\P{Cc}\t\n]|[\u202A-\u202E]/u),
    ...sightings(terminal, /^\s*::\w+::|##(?:vso)?\[/m),
  ];
}

it.each(DESCRIBED_FILES)('shows every name and value in %s as text', { timeout: 120_000 }, async (path) => {
  const faults = [];
  for (const text of plantedTexts(path, { text: () => MARKUP, name: WORD }))
    faults.push(...(await faultsIn({ ...PROJECT, [path]: text }, [path], /(?<=\[)live\]\(/g)));
  expect(faults).toEqual([]);
});

it.each([MARKUP, WORD])(
  'shows file names, matchers, commands and rules as text: %j',
  { timeout: 120_000 },
  async (name) => {
    const quoted = JSON.stringify(name);
    const skill = `---\nname: ${quoted}\ndescription: ${quoted}\npaths: [${quoted}]\n---\nSee [it](references/${name}.md).\n`;
    const hooks = {
      PreToolUse: [name, `Bash|${name}`, 'Bash'].map((matcher) => ({
        matcher,
        hooks: [{ type: 'command', command: `./${name}` }],
      })),
    };
    const rules = [
      name,
      ...['Bash', 'Read', 'Skill', 'Agent'].map((tool) => `${tool}(${name})`),
      `Bash(${name}:*)`,
      `mcp__${name}`,
    ];
    const own = {
      'CLAUDE.md': `@${name}.md\n@docs/${name}.md\n`,
      [`${name}.md`]: 'Be brief.\n',
      [`${name}/AGENTS.md`]: 'Be kind.\n',
      [`.claude/rules/${name}.md`]: skill,
      [`.claude/skills/${name}/SKILL.md`]: skill,
      [`.agents/skills/${name}/SKILL.md`]: skill,
      [`.claude/agents/${name}.md`]: skill,
      [`.codex/agents/${name}.toml`]: `name = ${quoted}\ndescription = ${quoted}\ndeveloper_instructions = "Help."\n`,
      [`.codex/rules/${name}.rules`]: `prefix_rule(pattern = [["deploy", ${quoted}]], decision = "forbidden", justification = ${quoted})\n`,
      '.codex/hooks.json': JSON.stringify({ hooks }),
      '.claude/settings.json': JSON.stringify({
        hooks,
        permissions: { deny: rules },
        claudeMdExcludes: [name],
        agent: '',
      }),
      '.mcp.json': `{ "mcpServers": { ${quoted}: { "command": ${quoted} } } }`,
    };
    const files = Object.fromEntries(Object.entries(own).map(([path, text]) => [`/repo/${path}`, text]));
    expect((await loadout({ ...PROJECT, ...files }, 'setup')).stdout).toContain('[live](command:live)');
    expect(await faultsIn({ ...PROJECT, ...files }, Object.keys(files))).toEqual([]);
  },
);

it('keeps a finding to one annotation, and to plain text in SARIF', async () => {
  const files = {
    '/repo/.git': { git: true },
    '/repo/a,b::c/.claude/settings.json': '{ "[a](b) {0} 5%0A\\n::error::x": 1 }',
  };
  const annotations = (await loadout(files, 'check', '--format', 'github')).stdout.match(/^::.*/gm);
  expect(annotations).toEqual([expect.stringMatching(/^::warning file=a%2Cb%3A%3Ac\/.*5%250A ::error::x/)]);
  const { results } = JSON.parse((await loadout(files, 'check', '--format', 'sarif')).stdout).runs[0];
  expect(results[0].message.text).toContain('\\[a\\](b) {{0}}');
});
