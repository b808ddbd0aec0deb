// Why Codex refuses a SKILL.md. The listing and the file's own check both ask here.
import { formatNumber, quote } from '../../../model/wording';
import { intendedFrontmatter } from '../../../syntax/frontmatter';
import { BOM, firstLine, type Span } from '../../../syntax/span';
import { type Document, type Entry, entryOf, type Node, nodeAt } from '../../../syntax/tree';
import type { Frontmatter } from '../../shared/frontmatter';

const MAX_NAME_LENGTH = 64;
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f]/;

export interface Rejection {
  readonly cause: 'no-frontmatter' | 'syntax-error' | 'missing-key' | 'duplicate-key' | 'wrong-type' | 'invalid-value';
  readonly span: Span;
  /** A clause in lower case, to follow a colon. */
  readonly reason: string;
}

/** A scalar as Codex takes it: numbers keep their spelling, and white space collapses (frontmatter-accepted, names). */
export function textAt({ root, text }: Document, key: string): string {
  const node = nodeAt(root, key);
  if (!node || node.kind === 'null' || isCollection(node)) return '';
  return collapseSpace(node.kind === 'string' ? node.value : text.slice(node.start, node.end));
}

export function collapseSpace(value: string): string {
  // Rust counts U+0085 as white space, and the byte order mark not.
  return /[^\S ]| {2}|^ | $|\x85/.test(value)
    ? value
        .split(/(?:[^\S\ufeff]|\x85)+/)
        .filter(Boolean)
        .join(' ')
    : value;
}

/** `folderName` is the default for `name`. Invalid UTF-8 rejects the file too, but does not show in its text. */
export function rejectionOf({ status, document, asWritten }: Frontmatter, folderName: string): Rejection | undefined {
  const { root, text, span } = document;
  const fence = firstLine(text);
  if (status === 'absent') return { cause: 'no-frontmatter', span: fence, reason: whyNoFrontmatter(text) };
  const problem = document.problem ?? (status === 'invalid' ? asWritten.problem : undefined);
  if (problem) return { cause: 'syntax-error', span: problem.span, reason: problem.message };
  const control = text.slice(span.start, span.end).search(CONTROL_CHARACTER);
  if (control >= 0) {
    const start = span.start + control;
    return { cause: 'syntax-error', span: { start, end: start + 1 }, reason: 'YAML allows no control characters' };
  }
  const fault = keyFault(root);
  if (fault) return fault;
  if (textAt(document, 'description') === '') {
    const key = entryOf(root, 'description')?.key;
    return { cause: 'missing-key', span: key ?? fence, reason: `"description" is ${key ? 'empty' : 'missing'}` };
  }
  const declared = textAt(document, 'name');
  const name = declared || folderName;
  const length = name.length > MAX_NAME_LENGTH ? Array.from(name).length : name.length;
  if (length <= MAX_NAME_LENGTH) return undefined;
  const reason = `its name has ${formatNumber(length)} characters, and the limit is ${MAX_NAME_LENGTH}`;
  return { cause: 'invalid-value', span: (declared && nodeAt(root, 'name')) || fence, reason };
}

/** What stops Codex's parser in valid YAML. */
export function keyFault(root: Node | undefined): Rejection | undefined {
  const metadata = entryOf(root, 'metadata');
  return (
    fieldFault(root, 'name') ??
    fieldFault(root, 'description') ??
    repetition(root, 'metadata') ??
    (metadata && metadataFault(metadata))
  );
}

function whyNoFrontmatter(text: string): string {
  const intended = intendedFrontmatter(text);
  if (!intended) return 'it has no frontmatter with a "description"';
  if (text.startsWith(BOM)) return 'a byte order mark comes before its frontmatter';
  return intended.fenceStart > 0
    ? 'its frontmatter must start on the first line'
    : 'its frontmatter has no closing "---"';
}

function isCollection({ kind }: Node): boolean {
  return kind === 'list' || kind === 'map';
}

function repetition(map: Node | undefined, key: string): Rejection | undefined {
  const entries = map?.kind === 'map' ? map.entries.filter((entry) => entry.key.value === key) : [];
  const [first, second] = entries;
  return first && second && { cause: 'duplicate-key', span: first.key, reason: `${quote(key)} is given twice` };
}

function fieldFault(map: Node | undefined, key: string): Rejection | undefined {
  const entry = entryOf(map, key);
  if (!entry || !isCollection(entry.value)) return repetition(map, key);
  return { cause: 'wrong-type', span: entry.key, reason: `${quote(key)} must be text, not a ${entry.value.kind}` };
}

/** It may be left empty, but not be written as `null` (frontmatter-types). */
function metadataFault({ key, value }: Entry): Rejection | undefined {
  if (value.kind === 'map') return fieldFault(value, 'short-description');
  if (value.kind === 'null' && value.end === value.start) return undefined;
  return { cause: 'wrong-type', span: isCollection(value) ? key : value, reason: '"metadata" must be a map' };
}
