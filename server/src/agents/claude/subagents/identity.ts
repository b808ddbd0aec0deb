// Whether one file makes a subagent, and under which name.
import { type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { claudeFrontmatter } from '../frontmatter';
import { hooksFailure } from '../hooks/voiding';

const MAX_NAME_LENGTH = 256;

/** Completes "must be …" (agent-name-colon). */
export function nameRequirement(name: string): string | undefined {
  if (name === '') return 'filled in';
  if (name.includes(':')) return 'free of ":", which marks the subagents of plugins';
  if (name.startsWith('-')) return 'a word that does not start with "-"';
  return name.length > MAX_NAME_LENGTH ? `at most ${MAX_NAME_LENGTH} characters long` : undefined;
}

/** Why Claude Code drops the file outside a plugin, as a clause. */
export const dropReason = memoize((workspace: Workspace, path): string | undefined => {
  const { status, document } = claudeFrontmatter(workspace, path);
  if (status === 'absent') return 'it has no frontmatter';
  if (status === 'invalid') return 'its frontmatter is not valid YAML';
  const name = stringAt(document.root, 'name');
  if (name === undefined) return 'it has no "name"';
  const requirement = nameRequirement(name);
  if (requirement) return `its name must be ${requirement}`;
  if (!stringAt(document.root, 'description')) return 'it has no "description"';
  const hooks = nodeAt(document.root, 'hooks');
  if (!hooks || hooks.kind === 'null') return undefined;
  return hooks.kind === 'map' ? hooksFailure(document, hooks) : 'its "hooks" is not a map';
});

export function declaredName(root: Node | undefined): string | undefined {
  const node = nodeAt(root, 'name');
  return node && 'value' in node && node.value !== null && node.value !== '' ? String(node.value) : undefined;
}
