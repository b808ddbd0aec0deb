// JSON has no comments, so people label every hook with a key of their own. That is one habit, and gives one finding.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { count, quote } from '../../../model/wording';
import { anything } from '../../../schema/forms';
import type { Fields } from '../../../schema/schema';
import { entriesOf, entryOf, itemsOf, type MapNode, nodeAt } from '../../../syntax/tree';

const NOTE_KEYS = ['description', 'name', 'id', 'comment', '_comment', '$comment', '//'];

export const NOTE_FIELDS: Fields = Object.fromEntries(
  NOTE_KEYS.map((key) => [key, anything(undefined, { deprecated: true })]),
);

export function checkNotes(eventMap: MapNode, { agent }: ParsedFile): Problem[] {
  const holders = entriesOf(eventMap)
    .flatMap(({ value }) => itemsOf(value))
    .flatMap((group) => [group, ...itemsOf(nodeAt(group, 'hooks'))]);
  return NOTE_KEYS.flatMap((name): Problem[] => {
    const [first, ...others] = holders.flatMap((holder) => entryOf(holder, name)?.key ?? []);
    const elsewhere = others.length > 0 ? ` It stands in ${count(others.length, 'more place')}.` : '';
    const message = `${agent.title} ignores this key: hooks have no ${quote(name)}, so it serves only as a note.${elsewhere}`;
    return first ? [{ rule: 'unknown-key', severity: 'warning', span: first, message }] : [];
  });
}
