import { itemsOf, nodeAt } from '../../../syntax/tree';
import { launchWords } from '../mcp-launch';
import blockScript from './files/block-dangerous-commands.mjs?raw' with { type: 'text' };
import lintScript from './files/lint-after-edit.mjs?raw' with { type: 'text' };
import logScript from './files/log-tool-calls.mjs?raw' with { type: 'text' };
import type { Answers, Recipes, Scaffold } from './scaffold';

/** Where one agent keeps a project's hooks. */
export interface HookPlace {
  readonly scriptsFolder: string;
  readonly file: string;
  /** The shell word by which the hook finds a file of the project. */
  readonly locate: (path: string) => string;
  readonly notes?: readonly string[];
}

interface Hook {
  readonly event: string;
  readonly matcher?: string;
  readonly script: string;
  /** In seconds. */
  readonly timeout: number;
}

export function hookRecipes(placeOf: (answers: Answers) => HookPlace): Recipes {
  const recipe = (id: string, hook: Hook): Recipes => ({
    [id]: (answers: Answers) => scaffold(id, hook, placeOf(answers)),
  });
  return {
    // Codex matches its apply_patch as Edit and Write (hooks-matcher-edit-alias).
    ...recipe('lint-after-edit', { event: 'PostToolUse', matcher: 'Edit|Write', script: lintScript, timeout: 60 }),
    ...recipe('log-tool-calls', { event: 'PreToolUse', script: logScript, timeout: 10 }),
    ...recipe('block-dangerous-commands', { event: 'PreToolUse', matcher: 'Bash', script: blockScript, timeout: 10 }),
  };
}

function scaffold(id: string, { event, matcher, script, timeout }: Hook, place: HookPlace): Scaffold {
  const path = `${place.scriptsFolder}/${id}.mjs`;
  // Through an interpreter, a script needs no execute bit (hook-script-via-interpreter).
  const handler = { type: 'command', command: `node ${place.locate(path)}`, timeout };
  return {
    steps: [
      { path, text: script },
      {
        path: place.file,
        keys: ['hooks', event],
        value: { ...(matcher && { matcher }), hooks: [handler] },
        asItem: true,
        isSameItem: (group) =>
          itemsOf(nodeAt(group, 'hooks'))
            .flatMap(launchWords)
            .some(({ value }) => value.includes(path)),
      },
    ],
    notes: ['The hook needs Node.js 20 or later on PATH.', ...(place.notes ?? [])],
  };
}
