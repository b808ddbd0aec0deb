import type { ParsedFile } from '../../../model/agent-file';
import { count, series } from '../../../model/wording';
import { IGNORES_VALUE } from '../../../schema/consequences';
import type { Consequence, Schema } from '../../../schema/schema';
import { itemsOf, nodeAt } from '../../../syntax/tree';
import { handlersIn } from '../../shared/hooks/handlers';
import { managedFolder } from '../locations';

/** (settings-wrong-type, hook-bad-guard-drops-file) */
export const VOIDS_FILE: Consequence = { severity: 'error', effect: lossOfFile };

/** Managed settings keep their valid entries (settings-managed-wrong-type). */
export const DROPS_MANAGED_VALUE: Consequence = { severity: 'error', effect: 'Claude Code rejects this value' };

export const SKIPS_ITEM: Consequence = { severity: 'error', effect: 'Claude Code skips this entry' };

/** A wrong value costs only itself (settings-lenient-keys). */
export function lenient<Form extends Schema>(schema: Form): Form {
  return { ...schema, onInvalid: IGNORES_VALUE };
}

function lossOfFile({ document, session, path }: ParsedFile): string {
  // (settings-managed-syntax)
  if (path.startsWith(`${managedFolder(session)}/`)) return 'Claude Code does not start';
  const rules = (effect: string): number => itemsOf(nodeAt(document.root, 'permissions', effect)).length;
  const guards: [number, string][] = [
    [rules('deny'), 'deny rule'],
    [rules('ask'), 'ask rule'],
    [handlersIn(nodeAt(document.root, 'hooks')).length, 'hook'],
  ];
  const hasGuards = guards.some(([amount]) => amount > 0);
  const lost = (hasGuards ? guards : [[rules('allow'), 'allow rule'] as const])
    .filter(([amount]) => amount > 0)
    .map(([amount, noun]) => count(amount, noun));
  return `Claude Code ignores this whole file${lost.length > 0 ? `, its ${series(lost, 'and')} included` : ''}`;
}
