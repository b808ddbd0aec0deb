import type { AgentFile } from '../../../model/agent-file';
import { codeFinder, type CodeRegion } from '../../../syntax/markdown-code';
import type { Span } from '../../../syntax/span';
import { type Node, nodeAt, stringsAt } from '../../../syntax/tree';
import { claudeFrontmatter } from '../frontmatter';
import { placeOf, type SkillPlace } from './places';

/** A skill or command, seen from below its frontmatter. */
export interface Body {
  readonly file: AgentFile;
  readonly place: SkillPlace;
  readonly root?: Node;
  readonly start: number;
  readonly codeAt: (offset: number) => CodeRegion | undefined;
}

export function bodyOf(file: AgentFile): Body {
  const { document, bodyStart: start } = claudeFrontmatter(file.session.workspace, file.path);
  const place = placeOf(file.session, file.path) ?? { kind: 'skill' };
  return { file, place, root: document.root, start, codeAt: codeFinder(file.text, start) };
}

export function argumentNames({ root }: Body): string[] {
  return stringsAt(nodeAt(root, 'arguments')).flatMap(({ value }) => value.match(/\S+/g) ?? []);
}

/** Each match in the body, of a pattern with the `g` flag. */
export function matchesIn({ file, start }: Body, pattern: RegExp): (RegExpExecArray & { readonly span: Span })[] {
  const matches: (RegExpExecArray & { span: Span })[] = [];
  pattern.lastIndex = start;
  for (let match = pattern.exec(file.text); match; match = pattern.exec(file.text)) {
    matches.push(Object.assign(match, { span: { start: match.index, end: pattern.lastIndex } }));
  }
  return matches;
}
