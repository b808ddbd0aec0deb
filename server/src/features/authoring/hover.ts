import type { Hover, ParsedFile } from '../../model/agent-file';
import { code, series } from '../../model/wording';
import { describeSchema } from '../../schema/describe';
import { branchesOf, traitsAt } from '../../schema/places';
import type { Place } from '../../schema/schema';
import { writeValue } from '../../syntax/edits';
import { touches } from '../../syntax/span';
import { placesIn, type Reading } from '../readings';
import { readingsOfSubject, type Subject } from '../scan';

export function hoverAt(subject: Subject, offset: number): Hover | undefined {
  const hovers = readingsOfSubject(subject).flatMap((reading) => {
    const hover = reading.kind.hover?.(reading.file, offset) ?? schemaHover(reading, offset);
    return hover ? [{ ...hover, title: reading.agent.title }] : [];
  });
  const sections = [...new Set(hovers.map(({ markdown }) => markdown))].map((markdown) => {
    const readers = hovers.filter((hover) => hover.markdown === markdown).map(({ title }) => title);
    return `${markdown}\n\n*Read by ${series(readers, 'and')}*`;
  });
  return hovers[0] && { span: hovers[0].span, markdown: sections.join('\n\n---\n\n') };
}

function schemaHover(reading: Reading, offset: number): Hover | undefined {
  const described = placesIn(reading);
  if (!described) return undefined;
  const { file, places } = described;
  const onKey = places.find(({ key }) => key && touches(key, offset));
  const place =
    onKey ?? places.find(({ node }) => node.kind !== 'map' && node.kind !== 'list' && touches(node, offset));
  if (!place) return undefined;
  const explained = traitsAt(place).flatMap(({ explain }) => explain?.(place.node, file, place) ?? []);
  // Prose such as a description needs no hover over every word of it.
  const isProse = !onKey && explained.length === 0 && place.schema.form === 'text' && !place.schema.values;
  const about = isProse ? [] : describePlace(place, file);
  const markdown = [...about, ...explained].join('\n\n');
  return markdown === '' ? undefined : { span: onKey?.key ?? place.node, markdown };
}

function describePlace(place: Place, file: ParsedFile): string[] {
  const { key, declared, node, parent } = place;
  if (!key) return parent ? describePlace(parent, file) : [];
  const { format } = file.document;
  const descriptions = new Set(branchesOf(declared, node).flatMap(({ description }) => description ?? []));
  if (descriptions.size === 0 && declared.form === 'any') return [];
  const fallback = declared.default === undefined ? '' : `; default ${code(writeValue(format, declared.default))}`;
  return [`${code(key.value)}: ${describeSchema(declared, format)}${fallback}`, ...descriptions];
}
