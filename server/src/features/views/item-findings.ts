import type { Finding } from '../../model/finding';
import type { Source } from '../../model/loadout';
import { type Session, sessionFor } from '../../model/session';
import type { Span } from '../../syntax/span';
import { entriesOf, itemsOf, type Node } from '../../syntax/tree';
import { memoize } from '../../workspace/memo';
import { errorsAndWarnings } from '../check';
import { fileFindings } from '../file-findings';
import { applyOptions } from '../options/options';
import { readingsOf } from '../readings';
import type { Launched } from './viewpoint';

/** The errors, then the warnings, within a hook or a server. An agent can load one that then fails to run. */
export function findingsWithin({ agent, session }: Launched, { path, offset }: Source): Finding[] {
  const { workspace, cwd, root } = session;
  const project = sessionFor(workspace, { cwd, root, assumeTrusted: true });
  const findings = shownFindings(project, path);
  const map = findings.length > 0 ? mapsIn(project, path).get(offset) : undefined;
  if (!map) return [];
  return findings.filter(
    ({ agents, span }) => agents.includes(agent.id) && (span.start === offset || holds(map, span)),
  );
}

/** Messages read "what is lost: why". A row has room only for the why. */
export function causeOf({ message }: Finding): string {
  return message.replace(/^.*?: /, '');
}

const shownFindings = memoize((project: Session, path): readonly Finding[] =>
  errorsAndWarnings(applyOptions(project, fileFindings({ project, path, aliases: [path] }))),
);

/** By the offset at which each starts, and by that of its key. The innermost wins. */
const mapsIn = memoize((project: Session, path): ReadonlyMap<number, Node> => {
  const maps = new Map<number, Node>();
  const visit = (node: Node): void => {
    for (const { key, value } of entriesOf(node)) if (value.kind === 'map') maps.set(key.start, value);
    if (node.kind === 'map') maps.set(node.start, node);
    [...itemsOf(node), ...entriesOf(node).map(({ value }) => value)].forEach(visit);
  };
  for (const { kind, file } of readingsOf(project, path)) {
    const root = kind.data?.parse(file).root;
    if (root) visit(root);
  }
  return maps;
});

/** A TOML table spans only its header, and its subtables may stand anywhere. */
function holds(node: Node, span: Span): boolean {
  if (node.start <= span.start && span.start < node.end) return true;
  const parts = [...itemsOf(node), ...entriesOf(node).flatMap(({ key, value }) => [key, value])];
  return parts.some((part) => holds(part, span));
}
