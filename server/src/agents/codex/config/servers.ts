// The MCP servers that the configuration defines, merged over its layers.
import type { Session } from '../../../model/session';
import { booleanAt, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { type ConfigLayer, configFiles, configLayers, requirement } from './layers';

export interface Server {
  readonly name: string;
  /** The table that gives its transport. */
  readonly table: Setting<ConfigLayer>;
  /** Why it does not start. */
  readonly inactive?: string;
}

export const NAME_REQUIREMENT = 'its name may hold only ASCII letters, digits and . @ / : - _';

/** (mcp-name-space, mcp-name-punctuation) */
export function isLaunchableName(name: string): boolean {
  return /^[\w:@/.-]+$/.test(name);
}

/** Those that do not start too. A plugin's servers are not among them. */
export const configuredServers = memoize((session: Session): readonly Server[] => {
  const active = serversIn(session, configLayers(session));
  const waiting = serversIn(
    session,
    configFiles(session).filter(({ inactive }) => inactive),
  );
  return [...active, ...waiting];
});

function serversIn(session: Session, layers: readonly ConfigLayer[]): Server[] {
  return [...mergedSettings(layers, 'mcp_servers')].map(([name, strongest]) => {
    const settings = mergedSettings(layers, 'mcp_servers', name);
    const owner = (settings.get('command') ?? settings.get('url'))?.layer;
    const table = (owner && strongestSetting([owner], 'mcp_servers', name)) ?? strongest;
    const inactive =
      table.layer.inactive ??
      (booleanAt(settings.get('enabled')?.value) === false ? 'switched off by enabled = false' : undefined) ??
      whyNotAllowed(session, name, settings) ??
      (isLaunchableName(name) ? undefined : 'its name holds a character that Codex refuses');
    return { name, table, inactive };
  });
}

/** An identity that is given as a pattern is taken to match. */
export function whyNotAllowed(
  session: Session,
  name: string,
  settings: ReadonlyMap<string, Setting>,
): string | undefined {
  const allowed = requirement(session, 'mcp_servers');
  if (!allowed) return undefined;
  const identity = nodeAt(allowed, name, 'identity');
  if (!identity) return 'requirements.toml does not list it';
  const key = nodeAt(identity, 'command') ? 'command' : 'url';
  const [wanted, own] = [stringAt(identity, key), stringAt(settings.get(key)?.value)];
  return own !== undefined && (wanted ?? own) === own
    ? undefined
    : `requirements.toml allows it only with another ${key}`;
}
