import type { Finding } from '../../model/finding';
import type { Source } from '../../model/loadout';
import { type Session, sessionFor } from '../../model/session';
import type { Span } from '../../syntax/span';
import { entriesOf, itemsOf, type Node } from '../../syntax/tree';
import { memoize } from '../../workspace/memo';
import { fileFindings } from '../file-findings';
import { applyOptions } from '../options/options';
import { readingsOf } from '../readings';
import type { Launched } from './viewpoint';

/** The errors, then the warnings, within a hook or a server. An agent can load one that then fails to run. */
export function findingsWithin({ agent, session }: Launched, { path, offset }: Source): Finding[] {
  const { workspace, cwd, root } = session;
  const project = sessionFor(workspace, { cwd, root, assumeTrusted: true });
  const findings = shownFindings(project, path);
  const extent = findings.length > 0 ? extentsIn(project, path).get(offset) : undefined;
  if (!extent) return [];
  return findings.filter(
    ({ agents, span }) => agents.includes(agent.id) && extent.start <= span.start && span.end <= extent.end,
  );
}

/** Messages read "what is lost: why". A row has room only for the why. */
export function causeOf({ message }: Finding): string {
  return message.replace(/^.*?: /, '');
}

const shownFindings = memoize((project: Session, path): readonly Finding[] => {
  const all = applyOptions(project, fileFindings({ project, path, aliases: [path] }));
  return ['error', 'warning'].flatMap((wanted) => all.filter(({ severity }) => severity === wanted));
});

/** By the offset at which it starts: each map, and each entry that holds one. The innermost wins. */
const extentsIn = memoize((project: Session, path): ReadonlyMap<number, Span> => {
  const extents = new Map<number, Span>();
  const visit = (node: Node): void => {
    for (const { key, value } of entriesOf(node))
      if (value.kind === 'map') extents.set(key.start, { start: Math.min(key.start, value.start), end: value.end });
    if (node.kind === 'map') extents.set(node.start, node);
    [...itemsOf(node), ...entriesOf(node).map(({ value }) => value)].forEach(visit);
  };
  for (const { kind, file } of readingsOf(project, path)) {
    const root = kind.data?.parse(file).root;
    if (root) visit(root);
  }
  return extents;
});
