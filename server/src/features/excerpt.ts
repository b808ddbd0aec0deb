import type { Finding } from '../model/finding';
import { isSecretName, MASK, maskSecrets } from '../model/secrets';
import type { Session } from '../model/session';
import { placesOf } from '../schema/places';
import { applyEdits, BOM, editBetween, lineAt, replace, type Span } from '../syntax/span';
import type { Node } from '../syntax/tree';
import { type Reading, readingsOf } from './readings';

const SECRET_CONTAINER = /^(?:env|set|query_params|\w*headers)$/i;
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
  const line = maskLine(readingsOf(project, path), original, from);
  const locate = offsetMapper(original, line);
  return shorten({
    line,
    start: locate(Math.max(0, span.start - from), 'start'),
    end: locate(Math.min(span.end, whole.end) - from, 'end'),
  });
}

function maskLine(readings: readonly Reading[], line: string, offset: number): string {
  const secrets = new Map<number, Span>();
  for (const { kind, file } of readings) {
    if (!kind.data) continue;
    const { root, problem, format } = kind.data.parse(file);
    // Without a tree there is no telling which value is a secret.
    if (format !== 'yaml' && (!root || problem?.kind === 'invalid')) return maskAllButKey(line);
    if (!root) continue;
    const declared = placesOf(kind.data.schema(file), root).filter(({ policy }) => policy.secret);
    for (const node of [...declared.flatMap((place) => secretsIn(place.node, true)), ...secretsIn(root, false)]) {
      const quotes = node.kind === 'string' && node.style === 'quoted' ? 1 : 0;
      const start = Math.max(0, node.start + quotes - offset);
      const end = Math.min(line.length, node.end - quotes - offset);
      if (start < end) secrets.set(start, { start, end });
    }
  }
  return maskSecrets(
    applyEdits(
      line,
      [...secrets.values()].map((secret) => replace(secret, MASK)),
    ),
  );
}

/** Goes by names too, since a secret may sit under a key that no schema knows. */
function secretsIn(node: Node, isSecret: boolean): Node[] {
  if (node.kind === 'map') {
    return node.entries.flatMap(({ key, value }) =>
      secretsIn(value, isSecret || SECRET_CONTAINER.test(key.value) || isSecretName(key.value)),
    );
  }
  if (node.kind !== 'list') return isSecret && (node.kind === 'string' || node.kind === 'number') ? [node] : [];
  return node.items.flatMap((item, index) => {
    const flag = node.items[index - 1];
    return secretsIn(
      item,
      isSecret || (flag?.kind === 'string' && flag.value.startsWith('-') && isSecretName(flag.value)),
    );
  });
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
