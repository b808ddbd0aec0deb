import type { Scope } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { itemsOf, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import type { Layer } from '../../shared/layers';
import { configFiles, requirementsLayers } from '../config/layers';
import { effectOf, type PrefixRule } from './matching';
import { type RulesFile, rulesFile } from './rules-file';

export interface RuleSource extends RulesFile {
  readonly scope: Scope;
  /** Why Codex does not apply it. */
  readonly inactive?: string;
}

export interface Policy {
  readonly sources: readonly RuleSource[];
  /** The file whose error voids the others. */
  readonly broken?: string;
}

export const RULES_FILE_NAME = /[^/]\.rules$/;

/** Links are skipped (explain-linked-file). */
export function rulesFilesIn({ workspace }: Session, configFolder: string): string[] {
  const folder = child(configFolder, 'rules');
  const entries = workspace.list(folder).filter(({ name, kind }) => kind === 'file' && RULES_FILE_NAME.test(name));
  return entries.map(({ name }) => child(folder, name)).sort();
}

export const policyOf = memoize((session: Session): Policy => {
  const layers = new Map(configFiles(session).map((layer) => [layer.folder, layer]));
  const files = [...layers.values()].flatMap(({ folder, scope, inactive }) =>
    rulesFilesIn(session, folder).map((path) => ({ ...rulesFile(session, path), scope, inactive })),
  );
  const broken = files.find(
    ({ path, inactive, problems }) =>
      !inactive &&
      (problems.some(({ severity }) => severity === 'error') || session.workspace.read(path)?.fault === 'not-utf8'),
  )?.path;
  const voided = broken && `an error in ${displayPath(session, broken)} voids all rules`;
  const sources = files.map((file) => ({ ...file, inactive: file.inactive ?? voided }));
  return { sources: [...sources, ...requirementsLayers(session).map(requiredRules)], broken };
});

/** (requirements-prefix-rule) */
function requiredRules({ path, document }: Layer): RuleSource {
  const entries = itemsOf(nodeAt(document.root, 'rules', 'prefix_rules'));
  const rules = entries.flatMap((entry): PrefixRule[] => {
    const pattern = itemsOf(nodeAt(entry, 'pattern')).map((item) =>
      [...stringsAt(item, 'token'), ...stringsAt(item, 'any_of')].map(({ value }) => value),
    );
    const decision = stringAt(entry, 'decision') ?? '';
    const isValid =
      pattern.length > 0 &&
      pattern.every((choices) => choices.length > 0) &&
      /^(?:prompt|prompt-user|forbidden)$/.test(decision);
    const justification = stringAt(entry, 'justification');
    return isValid
      ? [{ path, offset: entry.start, span: entry, pattern, effect: effectOf(decision), justification }]
      : [];
  });
  return { path, scope: 'managed', rules, networkRules: [], executables: new Map(), problems: [], unfollowed: [] };
}

export function activeSources(session: Session): RuleSource[] {
  return policyOf(session).sources.filter(({ inactive }) => !inactive);
}
