import type { ParsedFile } from '../../../model/agent-file';
import type { MatcherTarget } from '../../shared/hooks/events';
import { mcpServerNames } from '../mcp/load';
import { mcpPrefixOf } from '../permissions/tools';

/** What the workspace adds to the values that a matcher can name. */
export function ownNames({ session }: ParsedFile, { kind }: MatcherTarget): string[] {
  if (kind === 'tool') return mcpServerNames(session).map((name) => `${mcpPrefixOf(name)}__.*`);
  if (kind === 'mcp-server') return mcpServerNames(session);
  return kind === 'subagent' ? ['general-purpose', 'Explore', 'Plan'] : [];
}
