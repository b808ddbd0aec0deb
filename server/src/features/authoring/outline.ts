import type { OutlineItem } from '../../model/agent-file';
import type { Span } from '../../syntax/span';
import { recoveredToml } from '../../syntax/toml-recovery';
import { entriesOf, type Node } from '../../syntax/tree';
import { readingsOfSubject, type Subject } from '../scan';

/** For TOML and .rules files. Editors outline JSON and Markdown themselves. */
export function outlineOf(subject: Subject): readonly OutlineItem[] {
  const [reading] = readingsOfSubject(subject);
  if (!reading) return [];
  const { kind, file } = reading;
  const document = kind.data?.parse(file);
  return kind.outline?.(file) ?? (document?.format === 'toml' ? membersOf(recoveredToml(document)) : []);
}

/** Keys only, since a value may be a secret. */
function membersOf(node: Node | undefined): OutlineItem[] {
  return entriesOf(node).flatMap(({ key, value }) => {
    if (value.kind !== 'list' || value.layout !== 'table') return [itemOf(key.value, key, value)];
    return value.items.map((item, index) => itemOf(`${key.value}[${index}]`, item, item));
  });
}

function itemOf(name: string, head: Span, value: Node): OutlineItem {
  const children = membersOf(value);
  const span = [value, ...children.map((child) => child.span)].reduce<Span>(
    (whole, part) => ({ start: Math.min(whole.start, part.start), end: Math.max(whole.end, part.end) }),
    head,
  );
  return { name: name.trim() || '""', kind: value.kind === 'map' ? 'table' : 'key', span, children };
}
