import type { ParsedFile } from '../../../model/agent-file';
import type { MatcherTarget } from '../../shared/hooks/events';
import { mergedSettings } from '../../shared/layers';
import { configLayers } from '../config/layers';
import { loadSubagents } from '../subagents/load';
import { spellServer } from './matcher';

/** What the workspace adds to the values that a matcher can name. */
export function ownNames({ session }: ParsedFile, { kind }: MatcherTarget): string[] {
  if (kind === 'subagent') return [...loadSubagents(session).map(({ name }) => name), 'default', 'explorer', 'worker'];
  const servers = kind === 'tool' ? [...mergedSettings(configLayers(session), 'mcp_servers').keys()] : [];
  return servers.map((name) => `mcp__${spellServer(name)}__.*`);
}
