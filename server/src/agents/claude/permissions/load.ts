import { type Effect, EFFECTS } from '../../../model/effect';
import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { booleanAt, itemsOf, nodeAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { parentOf } from '../../../workspace/paths';
import type { Layer } from '../../shared/layers';
import { managedLayers, settingsFiles } from '../settings/layers';
import { trustsGrants } from '../state';
import { parseRule, type WrittenRule } from './rule';
import { skipOf } from './skipped';

export interface LoadedRule extends WrittenRule {
  readonly effect: Effect;
  readonly path: string;
  readonly scope: Scope;
  /** Where a path pattern with one leading slash starts. */
  readonly sourceFolder: string;
  /** Why Claude Code does not apply it. */
  readonly inactive?: string;
}

export const WAITS_FOR_TRUST = 'waits until the folder is trusted';

export function rulesOfLayer(session: Session, { path, scope, document }: Layer): LoadedRule[] {
  const sourceFolder = scope === 'user' ? parentOf(path) : session.cwd;
  return EFFECTS.flatMap((effect) =>
    itemsOf(nodeAt(document.root, 'permissions', effect))
      .filter((node) => node.kind === 'string')
      .map((node) => {
        const rule = parseRule(node.value);
        const skip = skipOf(rule, effect);
        const inactive = skip && `skipped: ${skip.reason}`;
        return { ...rule, node, span: node, effect, path, scope, sourceFolder, inactive };
      }),
  );
}

/** The rules of every settings file, those that do not apply included. */
export const permissionRules = memoize((session: Session): readonly LoadedRule[] => {
  const onlyManaged = managedLayers(session).some(({ document }) =>
    booleanAt(document.root, 'allowManagedPermissionRulesOnly'),
  );
  const reasonAgainst = ({ scope, effect }: LoadedRule): string | undefined => {
    if (onlyManaged && scope !== 'managed') return 'managed settings allow only their own rules';
    // Deny and ask rules apply at once (rule-allow-needs-trust).
    return scope === 'project' && effect === 'allow' && !trustsGrants(session) ? WAITS_FOR_TRUST : undefined;
  };
  return settingsFiles(session).flatMap((layer) =>
    rulesOfLayer(session, layer).map((rule) => ({
      ...rule,
      inactive: layer.inactive ?? rule.inactive ?? reasonAgainst(rule),
    })),
  );
});

export const activeRules = memoize((session: Session): readonly LoadedRule[] =>
  permissionRules(session).filter(({ inactive }) => !inactive),
);
