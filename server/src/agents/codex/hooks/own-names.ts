import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { nearMiss } from '../../../model/spelling';
import { didYouMean } from '../../../model/wording';
import type { StringNode } from '../../../syntax/tree';
import type { MatcherTarget } from '../../shared/hooks/events';
import { matchesAny } from '../../shared/hooks/matcher-faults';
import { mergedSettings } from '../../shared/layers';
import { configLayers } from '../config/layers';
import { loadSubagents } from '../subagents/load';
import { CODEX_MATCHERS, spellServer } from './matcher';

/** What the workspace adds to the values that a matcher can name. */
export function ownNames({ session }: ParsedFile, { kind }: MatcherTarget): string[] {
  if (kind === 'subagent') return [...loadSubagents(session).map(({ name }) => name), 'default', 'explorer', 'worker'];
  const servers = kind === 'tool' ? [...mergedSettings(configLayers(session), 'mcp_servers').keys()] : [];
  return servers.map((name) => `mcp__${spellServer(name)}__.*`);
}

/** Only where the personal agents were read too (hooks-matcher-unknown-agent). */
export function checkAgentName(node: StringNode, file: ParsedFile, target: MatcherTarget): Problem[] {
  if (target.kind !== 'subagent' || file.session.projectOnly) return [];
  const names = ownNames(file, target);
  if (!CODEX_MATCHERS.listSyntax.test(node.value) || matchesAny(CODEX_MATCHERS, node.value, names)) return [];
  const message = `Codex never fires this hook: no agent here has this name.${didYouMean(nearMiss(node.value, names))}`;
  return [{ rule: 'hook-matcher-never-matches', severity: 'warning', span: node, message }];
}
