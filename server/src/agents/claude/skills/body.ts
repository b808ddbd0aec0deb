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

/** Some checks look through the whole file for each match. */
const MAX_MATCHES = 1000;

export type Match = RegExpExecArray & { readonly span: Span };

/** Each match in the body of a sticky pattern that starts with `lead`, which is far quicker to search for. */
export function matchesIn({ file: { text }, start }: Body, lead: string, pattern: RegExp): Match[] {
  const matches: Match[] = [];
  for (let at = text.indexOf(lead, start); at >= 0 && matches.length < MAX_MATCHES;) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) matches.push(Object.assign(match, { span: { start: at, end: pattern.lastIndex } }));
    at = text.indexOf(lead, match ? pattern.lastIndex : at + 1);
  }
  return matches;
}
