// Handlers and options that Codex reads, and then sets aside with a warning.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Consequence, Place } from '../../../schema/schema';
import { booleanAt, type Node, nodeAt, numberAt, stringAt } from '../../../syntax/tree';
import { nameOf } from '../../../workspace/paths';
import { eventAt, type NamedEvent } from '../../shared/hooks/events';
import { costing } from '../../shared/mistakes';
import { WILL_NOT_START } from '../config/keys/forms';
import { CODEX_EVENTS, type CodexEvent } from './events';

export const MAX_HURRIED_SECONDS = 3;

const SKIPS_HOOK: Consequence = { severity: 'warning', effect: 'Codex skips this hook' };

/** These cannot be held up by a hook that fails. */
const UNBLOCKABLE = new Set(['SessionEnd', 'PreModelRequest', 'PostModelRequest']);

/** Why Codex leaves a well-formed handler out, and the key at fault (hooks-prompt-type, hooks-skipped-handlers). */
export function skipOf(event: string, handler: Node): { key: string; reason: string } | undefined {
  const type = stringAt(handler, 'type');
  if (type === 'prompt' || type === 'agent') return { key: 'type', reason: `it does not support ${type} handlers` };
  if (type === 'mcp_tool' && event === 'SessionEnd') return { key: 'type', reason: 'SessionEnd cannot call MCP tools' };
  const blank = (type === 'mcp_tool' ? ['server', 'tool'] : ['command']).find(
    (key) => stringAt(handler, key)?.trim() === '',
  );
  if (blank) return { key: blank, reason: `its ${blank} is blank` };
  if (stringAt(handler, 'onFailure') !== 'block') return undefined;
  if (UNBLOCKABLE.has(event)) return { key: 'onFailure', reason: `${event} cannot be blocked` };
  return booleanAt(handler, 'async') ? { key: 'onFailure', reason: 'an async hook cannot block' } : undefined;
}

export function takesContext({ output }: CodexEvent): boolean {
  return output?.includes('additionalContext') ?? false;
}

export function checkOptions(handler: Node, file: ParsedFile, place: Place): Problem[] {
  const site = eventAt(CODEX_EVENTS, place);
  if (!site) return [];
  const at = (key: string): Node => nodeAt(handler, key) ?? handler;
  const skip = skipOf(site.name, handler);
  if (skip) {
    const mistake = { rule: 'hook-handler-skipped', span: at(skip.key), reason: `${skip.reason}.` } as const;
    // (requirements-hook-prompt)
    return [costing(nameOf(file.path) === 'requirements.toml' ? WILL_NOT_START : SKIPS_HOOK, mistake, file, place)];
  }
  return ignoredOptions(site, handler).map(([key, message]) => ({
    rule: 'hook-option-ignored',
    severity: 'warning',
    span: at(key),
    message,
  }));
}

function ignoredOptions({ name, event }: NamedEvent<CodexEvent>, handler: Node): [key: string, message: string][] {
  const ignored: [string, string][] = [];
  const timeout = numberAt(handler, 'timeout');
  if (event.isHurried && timeout !== undefined && timeout > MAX_HURRIED_SECONDS)
    ignored.push([
      'timeout',
      `Codex cuts this timeout to ${MAX_HURRIED_SECONDS} seconds: no ${name} hook gets longer.`,
    ]);
  if (timeout === 0) ignored.push(['timeout', 'Codex stops this hook after 1 second: 0 does not mean "no limit".']);
  if (name === 'SessionEnd' && booleanAt(handler, 'async'))
    ignored.push(['async', 'Codex ignores "async" here: it waits for every SessionEnd hook.']);
  if (!takesContext(event) && numberAt(handler, 'additionalContextLimit') !== undefined)
    ignored.push(['additionalContextLimit', `Codex ignores this limit: ${name} hooks cannot add context.`]);
  return ignored;
}
