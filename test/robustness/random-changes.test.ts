// Whatever happened before, the running server answers as one that has just started.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uriOf } from '../../server/src/lsp/uris';
import { ancestors, parentOf } from '../../server/src/workspace/paths';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

const json = JSON.stringify;
const hooks = (matcher) => ({ PreToolUse: [{ matcher, hooks: [{ type: 'command', command: './run.sh' }] }] });
const INSTRUCTIONS = [
  'Use tabs.\n',
  '@docs/a.md\n',
  '@AGENTS.md @./gone.md\n',
  '',
  '@../CLAUDE.md\n',
  'Long. '.repeat(6000),
];
const RULES = ['---\npaths: app/**\n---\nRule\n', '---\npaths: ./x\n---\n@../../docs/a.md\n'];
const SKILLS = [
  '---\nname: a\ndescription: One\n---\n[more](more.md)\n',
  '---\nname: b\ndescription: Use when: two\nagent: helper\n---\n',
  '\n---\nname: a\n---\n',
];
const SETTINGS = [
  json({ hooks: hooks('bash'), permissions: { deny: ['Read(docs/**)'] } }),
  json({ claudeMdExcludes: ['**/app/CLAUDE.md'], skillOverrides: { a: 'off' } }),
  '{ "modle": 1, }',
];
const CONFIGS = ['project_doc_max_bytes = 20\n', 'model = 1\n', '[projects."/repo"]\ntrust_level = "trusted"\n'];

const TEXTS = {
  '/repo/CLAUDE.md': INSTRUCTIONS,
  '/repo/AGENTS.md': INSTRUCTIONS,
  '/repo/app/CLAUDE.md': INSTRUCTIONS,
  '/repo/app/AGENTS.md': INSTRUCTIONS,
  '/repo/docs/a.md': INSTRUCTIONS,
  '/home/user/.claude/CLAUDE.md': INSTRUCTIONS,
  '/repo/.claude/rules/a.md': RULES,
  '/repo/.claude/skills/a/SKILL.md': SKILLS,
  '/repo/.claude/skills/b/SKILL.md': SKILLS,
  '/repo/.agents/skills/a/SKILL.md': SKILLS,
  '/repo/skills/a/SKILL.md': SKILLS,
  '/home/user/.claude/skills/a/SKILL.md': SKILLS,
  '/repo/.claude/skills/a/more.md': ['More\n'],
  '/repo/.claude/agents/helper.md': ['---\nname: helper\ndescription: Helps\nskills: [b]\n---\n', 'Helps\n'],
  '/repo/.claude/settings.json': SETTINGS,
  '/home/user/.claude/settings.json': SETTINGS,
  '/repo/.mcp.json': [json({ mcpServers: { a: { command: './run.sh' } } }), '{'],
  '/repo/.codex/config.toml': CONFIGS,
  '/home/user/.codex/config.toml': CONFIGS,
  '/repo/.codex/hooks.json': [json({ hooks: hooks('Bash') })],
  '/repo/.codex/rules/a.rules': ['prefix_rule(["git"])\n', 'prefix_rule(\n'],
  '/repo/.claude-plugin/plugin.json': [json({ name: 'p' })],
  '/repo/run.sh': ['#!/bin/sh\n'],
  '/repo/.gitignore': ['app/\n', 'skills\n'],
  '/repo/.loadout.json': [json({ ignore: ['app'] }), json({ agents: ['codex'], hints: true })],
};
const FILES = Object.keys(TEXTS);
const FOLDERS = [...new Set(FILES.flatMap((path) => ancestors(parentOf(path))))].filter(
  (path) => !['/', '/home', '/home/user', '/repo'].includes(path),
);

const file = fc.constantFrom(...FILES);
const alike = (paths) => fc.record({ path: fc.constantFrom(...paths), to: fc.constantFrom(...paths) });
const pair = fc.oneof(alike(FOLDERS), alike(FILES.filter((path) => path.endsWith('.md'))));
const step = fc.oneof(
  fc.record({ action: fc.constantFrom('type', 'type', 'write', 'write'), path: file, choice: fc.nat() }),
  fc.record({ action: fc.constantFrom('save', 'close'), choice: fc.nat() }),
  fc.record({ action: fc.constant('remove'), path: fc.constantFrom(...FILES, ...FOLDERS) }),
  fc.tuple(fc.constantFrom('rename', 'link'), pair).map(([action, paths]) => ({ action, ...paths })),
);

/** Changes a disk as a system call would, and gives the paths that a watcher reports: a folder, but not what it holds. */
function diskOf({ fileSystem }) {
  const realOf = (path, hops = 0) => {
    const link = ancestors(path).findLast((each) => fileSystem.inspect(each)?.linkTarget);
    if (!link) return path;
    return hops < 9 ? realOf(fileSystem.inspect(link).linkTarget + path.slice(link.length), hops + 1) : undefined;
  };
  const entryOf = (path) => {
    const parent = realOf(parentOf(path));
    return parent && parent + path.slice(parentOf(path).length);
  };
  const copy = (from, to) => {
    const { kind, linkTarget } = fileSystem.inspect(from);
    fileSystem.write(
      to,
      kind === 'file' ? { text: fileSystem.read(from).toString() } : { dir: !linkTarget, symlink: linkTarget },
    );
    for (const { name } of fileSystem.list(from) ?? []) copy(`${from}/${name}`, `${to}/${name}`);
  };
  const put = (path, spec) => {
    if (!path) return [];
    fileSystem.remove(path);
    if (spec) fileSystem.write(path, spec);
    return [path];
  };
  return {
    write: (path, text) => put(realOf(path), { text }),
    remove: (path) => put(entryOf(path)),
    link: (path, to) => put(entryOf(path), { symlink: to }),
    rename(path, target) {
      const [from, to] = [entryOf(path), entryOf(target)];
      if (!from || !to || !fileSystem.inspect(from) || ancestors(to).includes(from) || ancestors(from).includes(to))
        return [];
      fileSystem.remove(to);
      copy(from, to);
      return [...put(from), to];
    },
  };
}

async function answersOf(server, paths) {
  const answers = { diagnostics: await server.diagnostics() };
  for (const uri of paths.map(uriOf)) {
    for (const view of ['instructions', 'skills', 'setup'])
      answers[`${view} ${uri}`] = await server.request('loadout/rows', { view, uri });
    answers[`annotations ${uri}`] = { ...(await server.request('loadout/annotations', { uri })), version: undefined };
  }
  return answers;
}

test.each([1, 2, 3, 4])(
  'edits, saves, creations, renames, links and deletions from seed %i',
  async (seed) => {
    const host = memoryHost({
      '/repo/.git': { git: true },
      ...Object.fromEntries(FILES.map((path) => [path, TEXTS[path][0]])),
    });
    const disk = diskOf(host);
    const running = await startServer(host);
    const buffers = new Map();
    const steps = fc.sample(step, { seed, numRuns: 25, unbiased: true });
    for (const [index, { action, path, to, choice }] of steps.entries()) {
      const text = TEXTS[path]?.[choice % TEXTS[path].length];
      const open = [...buffers.keys()][choice % buffers.size];
      if (action === 'type') await running.type(path, buffers.set(path, text).get(path));
      else if (action === 'close') await (buffers.delete(open) && running.close(open));
      else if (action === 'save') await running.changedOnDisk(...(open ? disk.write(open, buffers.get(open)) : []));
      else await running.changedOnDisk(...disk[action](path, to ?? text));

      const fresh = await startServer(host);
      for (const [each, unsaved] of buffers) await fresh.type(each, unsaved);
      const looked = ['/repo/app/AGENTS.md', '/repo/.claude/skills/a/SKILL.md'];
      expect(await answersOf(running, looked), json(steps.slice(0, index + 1))).toEqual(await answersOf(fresh, looked));
    }
  },
  300_000,
);
