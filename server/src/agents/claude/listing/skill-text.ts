// What one SKILL.md or command file gives the listing, whichever session reads it.
import { widthOf } from '../../../model/width';
import { type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { parseYaml } from '../../../syntax/yaml';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { claudeFrontmatter } from '../frontmatter';
import { clean } from './text';
import { workflowMeta } from './workflows';

const MAX_FALLBACK = 100;

export interface SkillText {
  /** Cleaned, like `whenToUse`. Empty if neither the frontmatter nor the body gives one. */
  readonly description: string;
  /** With the dash that joins it to the description. */
  readonly whenToUse: string;
  /** Of both together. */
  readonly width: number;
  /** The frontmatter gives one of the two. */
  readonly isDescribed: boolean;
  readonly declaredName?: string;
  readonly manualOnly: boolean;
  readonly paths?: Node;
  readonly size: number;
}

export const skillText = memoize((workspace: Workspace, path): SkillText => {
  const { document, bodyStart } = claudeFrontmatter(workspace, path);
  return textOf(document.root, document.text.slice(bodyStart), workspace.read(path)?.size ?? 0);
});

/** A description in the manifest replaces the file's own (plugin-declared-commands). */
export function declaredText(workspace: Workspace, path: string, declared: Node): SkillText {
  const content = stringAt(declared, 'content');
  const own = content === undefined ? skillText(workspace, path) : inlineText(content);
  const description = clean(writtenDescription(declared) ?? '');
  return description ? { ...own, description, width: widthOf(description + own.whenToUse), isDescribed: true } : own;
}

/** Unlike a skill's, this text is sent as it stands (workflows). */
export function workflowText(workspace: Workspace, path: string): SkillText {
  const { description = '', whenToUse: trigger } = workflowMeta(workspace, path) ?? {};
  const whenToUse = trigger ? ` - ${trigger}` : '';
  const width = widthOf(description + whenToUse);
  return { description, whenToUse, width, isDescribed: true, manualOnly: false, size: workspace.read(path)?.size ?? 0 };
}

function inlineText(content: string): SkillText {
  const [frontmatter = '', block = ''] = /^---[^\S\n]*\n([^]*?)---/.exec(content) ?? [];
  const { root, problem } = parseYaml(block);
  return textOf(problem ? undefined : root, content.slice(frontmatter.length), content.length);
}

function textOf(root: Node | undefined, body: string, size: number): SkillText {
  const written = writtenDescription(root);
  const trigger = stringified(nodeAt(root, 'when_to_use'));
  const description = clean(written ?? openingOf(body));
  const whenToUse = trigger ? ` - ${clean(trigger)}` : '';
  return {
    description,
    whenToUse,
    width: widthOf(description) + widthOf(whenToUse),
    isDescribed: Boolean(written ?? trigger),
    declaredName: stringified(nodeAt(root, 'name')),
    manualOnly: /^(?:true|yes|on|1)$/i.test(scalarText(nodeAt(root, 'disable-model-invocation')) ?? ''),
    paths: nodeAt(root, 'paths'),
    size,
  };
}

/** A number is accepted, a list is not (description-fallback). */
export function writtenDescription(root: Node | undefined): string | undefined {
  return scalarText(nodeAt(root, 'description')) || undefined;
}

function scalarText(node: Node | undefined): string | undefined {
  return node && 'value' in node && node.value !== null ? String(node.value).trim() : undefined;
}

/** As JavaScript's `String` (when-to-use). */
function stringified(node: Node | undefined): string | undefined {
  if (!node || node.kind === 'null') return undefined;
  if (node.kind === 'list') return node.items.map(stringified).join(',');
  return node.kind === 'map' ? '[object Object]' : String(node.value);
}

function openingOf(body: string): string {
  const line = (/\S[^\n]*/.exec(body)?.[0] ?? '').trimEnd().replace(/^#+\s+/, '');
  return line.length > MAX_FALLBACK ? `${line.slice(0, MAX_FALLBACK - 3)}...` : line;
}
