// A few calls stand for all that a rule covers.
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { child } from '../../../workspace/paths';
import { type CommandPattern, parseCommandPattern, prefixOf } from './command-pattern';
import type { LoadedRule } from './load';
import { type AnchoredPattern, anchorPattern } from './path-pattern';
import { isMcpServer, isMcpTool, PATH_RULE_TOOLS } from './tools';

const ANY_WORD = 'anything';

/** No pattern spells out a NUL, so in a sample only a wildcard can take it. */
export function sampleCommands(pattern: CommandPattern): string[] {
  const prefix = prefixOf(pattern);
  if (prefix !== undefined) return [prefix, `${prefix} \0`];
  return [pattern.form === 'wildcard' ? pattern.pieces.join('\0') : pattern.text];
}

export function samplePaths({ folder, line }: AnchoredPattern): string[] {
  const relative = line.replace(/^\//, '');
  const deep = relative.replaceAll('**', '\0/\0').replace(/[*?]/g, '\0');
  const shallow = relative.replaceAll('**/', '').replace(/[*?]+/g, '\0');
  const nested = line.slice(0, -1).includes('/') ? [] : [`\0/${deep}`];
  return [deep, shallow, ...nested].map((each) => child(folder, each));
}

/** See `SetupItem.samples`. */
export function callsCoveredBy(session: Session, rule: LoadedRule): ToolCall[] | undefined {
  const { tool, pattern } = rule;
  if (tool === 'Bash') return commandsCoveredBy(pattern ?? '*').map((command) => ({ kind: 'command', command }));
  if (pattern !== undefined && (pattern.startsWith('!') || PATH_RULE_TOOLS.has(tool))) return [];
  if (tool === 'Read' || tool === 'Edit') {
    const kind = tool === 'Read' ? 'read' : 'edit';
    return samplePaths(anchorPattern(session, pattern ?? '**', rule.sourceFolder)).map((path) => ({
      kind,
      path: path.replaceAll('\0', 'x'),
    }));
  }
  if (!isMcpTool(tool) || pattern !== undefined) return undefined;
  const name = isMcpServer(tool) ? `${tool}__*` : tool;
  return [{ kind: 'tool', name: name.replaceAll('*', ANY_WORD) }];
}

function commandsCoveredBy(pattern: string): string[] {
  // `git push*` is meant for that command, not for a `git pushy`.
  const samples = sampleCommands(parseCommandPattern(pattern.replace(/^([^*]*\w)\*$/, '$1 *')));
  return samples.map((sample) => sample.replaceAll('\0', ANY_WORD));
}
