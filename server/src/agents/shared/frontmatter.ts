import { firstLine, type Span, type TextEdit } from '../../syntax/span';
import { entryOf, type Document } from '../../syntax/tree';
import { parseYaml } from '../../syntax/yaml';
import type { Workspace } from '../../workspace/workspace';
import { yamlBlock } from './documents';

/** A Markdown file's frontmatter as one agent reads it. */
export interface Frontmatter {
  readonly status: 'absent' | 'valid' | 'repaired' | 'invalid';
  /** What the agent gets. It has no root if the frontmatter is absent or invalid. */
  readonly document: Document;
  /** The first parse, with the problem that called for a repair. */
  readonly asWritten: Document;
  readonly repairs: readonly TextEdit[];
  readonly bodyStart: number;
}

export function absentFrontmatter(text: string): Frontmatter {
  const document: Document = { format: 'yaml', text, span: { start: 0, end: 0 } };
  return { status: 'absent', document, asWritten: document, repairs: [], bodyStart: 0 };
}

/** Both agents parse the block as written, and on failure once more after rewriting some of its lines. */
export function parseTwice(
  workspace: Workspace,
  path: string,
  block: Span,
  bodyStart: number,
  repairLine: (line: string, offset: number) => TextEdit | undefined,
): Frontmatter {
  const asWritten = yamlBlock(workspace, path, block);
  if (!asWritten.problem) return { status: 'valid', document: asWritten, asWritten, repairs: [], bodyStart };
  const lines = [...asWritten.text.slice(block.start, block.end).matchAll(/[^\n]+/g)];
  const repairs = lines.flatMap(({ 0: line, index }) => repairLine(line, block.start + index) ?? []);
  const second = repairs.length > 0 ? parseYaml(asWritten.text, block, repairs) : asWritten;
  if (!second.problem) return { status: 'repaired', document: second, asWritten, repairs, bodyStart };
  return { status: 'invalid', document: { ...second, root: undefined }, asWritten, repairs, bodyStart };
}

/** Where a finding about a file as a whole goes: the frontmatter key that it concerns, or else the first line. */
export function spanOfKey({ root, text }: Document, key: string): Span {
  return entryOf(root, key)?.key ?? firstLine(text);
}
