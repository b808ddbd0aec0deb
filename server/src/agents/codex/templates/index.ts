import { writeFile } from '../../../syntax/append';
import { writeValue } from '../../../syntax/edits';
import { entriesOf, nodeAt } from '../../../syntax/tree';
import { gitRootOf } from '../../../workspace/git';
import { below, child } from '../../../workspace/paths';
import { tomlDocument } from '../../shared/documents';
import { type HookPlace, hookRecipes } from '../../shared/templates/hooks';
import {
  marketplaceEntry,
  plainWords,
  pluginFiles,
  serverLaunch,
  skillFile,
  SUBAGENT,
} from '../../shared/templates/parts';
import type { Answers, Recipes } from '../../shared/templates/scaffold';

const CONFIG = '.codex/config.toml';
const NEEDS_TRUST = 'Codex reads .codex/ only in a project that you have trusted.';

export const RECIPES: Recipes = {
  skill: ({ name }) => ({ steps: [skillFile('.agents/skills', name)], defines: [{ kind: 'skill', name }] }),
  subagent: ({ name }) => ({
    steps: [{ path: `.codex/agents/${name}.toml`, text: subagentText(name) }],
    defines: [{ kind: 'subagent', name }],
    notes: [NEEDS_TRUST],
  }),
  'mcp-server': ({ name, target }) => ({
    steps: [{ path: CONFIG, keys: ['mcp_servers', name], value: serverLaunch(target) }],
    defines: [{ kind: 'mcp-server', name }],
    notes: [NEEDS_TRUST],
  }),
  'codex-rule': ({ name, target }) => ({
    steps: [{ path: `.codex/rules/${name}.rules`, text: ruleText(plainWords(target)) }],
    notes: [NEEDS_TRUST],
  }),
  plugin: (answers) => ({
    steps: [
      ...pluginFiles(answers.name, '.codex-plugin'),
      marketplaceEntry(answers, '.agents/plugins/marketplace.json'),
    ],
    notes: ['In Codex, install it from /plugins.'],
  }),
  ...hookRecipes(hookPlace),
};

function subagentText(name: string): string {
  // smol-toml would put the prompt on one line, with its line ends escaped.
  const prompt = `developer_instructions = '''\n${SUBAGENT.prompt}'''\n`;
  return writeFile('toml', { name, description: SUBAGENT.description }) + prompt;
}

function ruleText(words: readonly string[]): string {
  return `# The pattern is a command's first words. The decision is "allow", "prompt" or "forbidden", and the strictest wins.
prefix_rule(
    pattern = ${writeValue('json', words)},
    decision = "prompt",
    justification = "A person should look before this runs.",
    # Codex tests these examples when it starts.
    match = ${writeValue('json', [words])},
)
`;
}

function hookPlace({ session: { workspace, cwd } }: Answers): HookPlace {
  const gitRoot = gitRootOf(workspace, cwd);
  const inline = entriesOf(nodeAt(tomlDocument(workspace, child(cwd, CONFIG)).root, 'hooks'));
  // Codex warns of a folder that has both forms (hooks-inline-and-json).
  const isInline =
    inline.some(({ value }) => value.kind === 'list') && !workspace.read(child(cwd, '.codex/hooks.json'));
  return {
    scriptsFolder: '.codex/hooks',
    file: isInline ? CONFIG : '.codex/hooks.json',
    // Hooks run in the start folder, and no variable names the project. Until there is a repository, the two are the same.
    locate: (path) =>
      gitRoot === undefined
        ? `"$(git rev-parse --show-toplevel 2>/dev/null || pwd)/${path}"`
        : `"$(git rev-parse --show-toplevel)/${below(gitRoot, child(cwd, path))?.replace(/["$`\\]/g, '\\$&')}"`,
    notes: [NEEDS_TRUST, 'Codex skips a new hook until you have trusted it in /hooks.'],
  };
}
