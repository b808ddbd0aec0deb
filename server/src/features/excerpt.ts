import { jsonDocument, tomlDocument, yamlDocument } from '../agents/shared/documents';
import { isSecretFile } from '../agents/shared/secret-files';
import type { Finding } from '../model/finding';
import { isSecretName, MASK, maskSecrets, mayBeSecret } from '../model/secrets';
import type { Session } from '../model/session';
import type { Schema } from '../schema/schema';
import { secretValues } from '../schema/secret-values';
import { applyEdits, BOM, editBetween, lineAt, replace, type Span } from '../syntax/span';
import type { Document } from '../syntax/tree';
import { readingsOf } from './readings';

const NESTED_SECRETS = /\b(?:mcpServers|env|headers|oauth)["']?\s*:/;
const PARSERS = [
  [/\.jsonc?$/i, jsonDocument],
  [/\.toml$/i, tomlDocument],
  [/\.ya?ml$/i, yamlDocument],
] as const;
const MAX_WIDTH = 160;

/** The line of a finding, safe to print, with the range in it. */
export interface Excerpt extends Span {
  readonly line: string;
}

export function excerptOf(project: Session, { path, span }: Finding): Excerpt {
  const text = project.workspace.text(path) ?? '';
  const whole = lineAt(text, span.start);
  const from = whole.start === 0 && text.startsWith(BOM) ? 1 : whole.start;
  const original = text.slice(from, whole.end);
  const line = maskLine(project, path, original, from);
  const locate = offsetMapper(original, line);
  return shorten({
    line,
    start: locate(Math.max(0, span.start - from), 'start'),
    end: locate(Math.min(span.end, whole.end) - from, 'end'),
  });
}

function maskLine(project: Session, path: string, line: string, offset: number): string {
  if (isSecretFile(project.workspace, path)) return maskAllButKey(line);
  const secrets = new Map<number, Span>();
  for (const { document, schema } of dataIn(project, path)) {
    const { root, problem, format, span, text } = document;
    if (format === 'yaml' && (offset < span.start || offset > span.end)) continue;
    // Without a tree there is no telling which value is a secret. Frontmatter holds them only in nested maps.
    const isNested =
      format !== 'yaml' || (/^\s|\{/.test(line) && NESTED_SECRETS.test(text.slice(span.start, span.end)));
    if (isNested && (!root || problem?.kind === 'invalid')) return maskAllButKey(line);
    for (const node of root ? secretValues(root, schema) : []) {
      const quotes = node.kind === 'string' && node.style === 'quoted' ? 1 : 0;
      const start = Math.max(0, node.start + quotes - offset);
      const end = Math.min(line.length, node.end - quotes - offset);
      if (start < end) secrets.set(start, { start, end });
    }
  }
  const edits = [...secrets.values()].map((secret) => replace(secret, MASK));
  return maskSecrets(maskComment(maskListedValues(applyEdits(line, edits))));
}

/** A file that no agent reads where it lies has no schema, but holds the same secrets. */
function dataIn(project: Session, path: string): { document: Document; schema?: Schema }[] {
  const described = readingsOf(project, path).flatMap(({ kind: { data }, file }) =>
    data ? [{ document: data.parse(file), schema: data.schema(file) }] : [],
  );
  const parse = PARSERS.find(([pattern]) => pattern.test(path))?.[1];
  return described.length > 0 || !parse ? described : [{ document: parse(project.workspace, path) }];
}

/** An old secret is often kept beside the new one. */
function maskComment(line: string): string {
  return line.replace(/(?<=\s)(?:\/\/|#)\s.*/, (comment) =>
    comment.replace(/\S+/g, (word) => (mayBeSecret(word) ? MASK : word)),
  );
}

/** As in a rule's `["deploy", "--token", "…"]`. */
function maskListedValues(line: string): string {
  return line.replace(
    /(["'])(--?[\w-]{1,64})\1(,\s*)(?:\[[^\]]*\]|(["'])(?!-).*?\4)/g,
    (whole, mark, flag: string, comma) =>
      isSecretName(flag) ? `${mark}${flag}${mark}${comma}${mark}${MASK}${mark}` : whole,
  );
}

function maskAllButKey(line: string): string {
  const key = /^\s*(?:\[+[\w."-]+\]*\s*$|(?:[{,]\s*)?["']?[\w.$-]+["']?\s*[:=])/.exec(line)?.[0] ?? '';
  return key + line.slice(key.length).replace(/[\p{L}\p{N}]/gu, '•');
}

/** Offsets within the part that masking changed go to its edge. */
function offsetMapper(original: string, masked: string): (offset: number, side: 'start' | 'end') => number {
  const edit = editBetween(original, masked);
  const growth = masked.length - original.length;
  return (offset, side) => {
    if (offset <= edit.start || growth === 0) return offset;
    if (offset >= edit.end) return offset + growth;
    return side === 'start' ? edit.start : edit.end + growth;
  };
}

function shorten({ line, start, end }: Excerpt): Excerpt {
  const from = line.length > MAX_WIDTH && start > MAX_WIDTH / 2 ? start - MAX_WIDTH / 4 : 0;
  const shown =
    (from > 0 ? `…${line.slice(from + 1, from + MAX_WIDTH)}` : line.slice(0, MAX_WIDTH)) +
    (line.length > from + MAX_WIDTH ? '…' : '');
  return { line: shown, start: start - from, end: Math.min(end - from, shown.length) };
}
