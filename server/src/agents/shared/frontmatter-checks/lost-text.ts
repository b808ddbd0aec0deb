// Valid YAML that does not say what it seems to.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { lineAt, replace, type Span } from '../../../syntax/span';
import { type Entry, entryOf, type Node } from '../../../syntax/tree';

/** Each problem comes with the entry that it explains. `prose` are the keys that hold free text. */
export function lostText(file: AgentFile, root: Node | undefined, prose: readonly string[]): [Entry, Problem][] {
  return prose.flatMap((key): [Entry, Problem][] => {
    const entry = entryOf(root, key);
    const isPlain = entry && (entry.value.kind === 'string' ? entry.value.style === 'plain' : 'value' in entry.value);
    const problem = isPlain ? (lostEnd(file, entry) ?? lostStart(file, entry)) : undefined;
    return entry && problem ? [[entry, { ...problem, keys: [key] }]] : [];
  });
}

/** (skill-hash-truncates) */
function lostEnd(file: AgentFile, { key, value }: Entry): Problem | undefined {
  const { text } = file;
  const isEmpty = value.start === value.end;
  const from = isEmpty ? key.end + 1 : value.end;
  if (text[from] !== ' ' || text[from + 1] !== '#') return undefined;
  const lost = text.slice(from + 1, lineAt(text, from).end).trimEnd();
  // With a space after the sign, it may well be meant as a comment.
  const isSpaced = /^#+(?:\s|$)/.test(lost);
  if (isSpaced && (isEmpty || /[.!?]/.test(text.charAt(from - 1)))) return undefined;
  const span = { start: from + 1, end: from + 1 + lost.length };
  const whole = isEmpty
    ? lost
    : `${value.kind === 'string' ? value.value : text.slice(value.start, value.end)} ${lost}`;
  const message = `${file.agent.title} loses the rest of ${quote(key.value)}: outside quotes, " #" starts a comment.`;
  return quoting(span, isSpaced, message, { start: isEmpty ? span.start : value.start, end: span.end }, whole);
}

function lostStart(file: AgentFile, { key, value }: Entry): Problem | undefined {
  const { text } = file;
  const word = /^: +([&!][^\s!]\S*) +$/.exec(text.slice(key.end, value.start))?.[1];
  if (word === undefined || value.kind !== 'string' || text.includes(`: *${word.slice(1)}`)) return undefined;
  const start = text.indexOf(word, key.end);
  const role = word.startsWith('&') ? '"&" starts an anchor' : '"!" starts a tag';
  const message = `${file.agent.title} loses the first word of ${quote(key.value)}: outside quotes, ${role}.`;
  return quoting(
    { start, end: start + word.length },
    false,
    message,
    { start, end: value.end },
    `${word} ${value.value}`,
  );
}

function quoting(span: Span, mayBeMeant: boolean, message: string, written: Span, whole: string): Problem {
  return {
    rule: 'frontmatter-text-lost',
    severity: mayBeMeant ? 'information' : 'warning',
    span,
    message,
    fixes: [{ title: 'Put the whole value in quotes', edits: [replace(written, JSON.stringify(whole))] }],
  };
}
