// Plugins and MCP servers as the setup shows them.
import type { Scope, SetupItem, Source } from '../../model/loadout';
import { maskSecrets } from '../../model/secrets';
import { entriesOf, type Node } from '../../syntax/tree';
import { describeLaunch } from './mcp-launch';
import type { Declaration } from './plugins';

export type Part = NonNullable<SetupItem['parts']>[number];

interface Loaded extends Source {
  readonly name: string;
  readonly scope: Scope;
  readonly inactive?: string;
}

export function setupItem(kind: SetupItem['kind'], { name, path, offset, scope, inactive }: Loaded): SetupItem {
  const status = inactive === undefined ? 'loaded' : 'inactive';
  return { kind, name, path, offset, scope, status, reason: inactive && maskSecrets(inactive) };
}

export function serverItem(server: Loaded & { readonly node: Node }): SetupItem {
  return { ...setupItem('mcp-server', server), detail: describeLaunch(server.node) };
}

/** One part for each key of a map. */
export function keyParts(kind: Part['kind'], { path }: Declaration, map: Node | undefined): Part[] {
  return entriesOf(map).map(({ key }) => ({ kind, name: key.value, path, offset: key.start }));
}
