import { jsonDocument } from '../../agents/shared/documents';
import { type Finding, SEVERITIES } from '../../model/finding';
import type { Session } from '../../model/session';
import { booleanAt, entriesOf, itemsOf, type Node, nodeAt, stringAt, stringsAt } from '../../syntax/tree';
import { ignoreRules } from '../../workspace/ignore-rules';
import { memoize } from '../../workspace/memo';
import { below, child, isWithin, parentOf } from '../../workspace/paths';
import { HINT_GROUPS, OPTIONS_FILE } from './schema';

/** A project's .loadout.json. Parts that are invalid count as left out. */
export interface Options {
  readonly path: string;
  readonly agents: readonly string[];
  readonly ignores: (path: string) => boolean;
  /** False if no hint can be shown, whatever its rule and file. */
  readonly mayShowHints: boolean;
  readonly showsHint: (rule: string) => boolean;
  readonly severityOf: (rule: string, path: string) => string | undefined;
}

/** The nearest options file up to the project root governs a folder. Files outside the project follow the start folder's. */
export const optionsAt: (project: Session, folder: string) => Options = memoize((project: Session, folder): Options => {
  if (!isWithin(project.root, folder)) return optionsAt(project, project.cwd);
  const path = child(folder, OPTIONS_FILE);
  const isPresent = project.workspace.list(folder).some(({ name }) => name === OPTIONS_FILE);
  if (!isPresent && folder !== project.root) return optionsAt(project, parentOf(folder));
  const { root, problem } = jsonDocument(project.workspace, path);
  return readOptions(path, problem ? undefined : root);
});

export function isIgnored(project: Session, path: string): boolean {
  return optionsAt(project, parentOf(path)).ignores(path);
}

/** The findings that the project wants, at the severities that it wants. */
export function applyOptions(project: Session, findings: readonly Finding[]): Finding[] {
  return findings.flatMap((finding) => {
    const { rule, path } = finding;
    const options = optionsAt(project, parentOf(path));
    const chosen = options.severityOf(rule, path);
    const isAskedFor =
      finding.severity !== 'hint' ||
      project.hints ||
      options.showsHint(rule) ||
      (isHintRule(rule) && chosen !== undefined);
    if (chosen === 'off' || !isAskedFor || options.ignores(path)) return [];
    return [{ ...finding, severity: SEVERITIES.find((severity) => severity === chosen) ?? finding.severity }];
  });
}

function isHintRule(rule: string): boolean {
  return [...HINT_GROUPS.values()].some((prefix) => rule.startsWith(prefix));
}

function readOptions(path: string, root: Node | undefined): Options {
  const folder = parentOf(path);
  const hintPrefixes = stringsAt(root, 'hints').flatMap(({ value }) => HINT_GROUPS.get(value) ?? []);
  const layers = [
    { matches: (): boolean => true, node: root },
    ...itemsOf(nodeAt(root, 'overrides')).map((node) => ({ matches: matcherOf(folder, nodeAt(node, 'paths')), node })),
  ];
  return {
    path,
    agents: stringsAt(root, 'agents').map(({ value }) => value),
    ignores: matcherOf(folder, nodeAt(root, 'ignore')),
    mayShowHints:
      nodeAt(root, 'hints') !== undefined ||
      layers.some(({ node }) => entriesOf(nodeAt(node, 'rules')).some(({ key }) => isHintRule(key.value))),
    showsHint: (rule) => booleanAt(root, 'hints') === true || hintPrefixes.some((prefix) => rule.startsWith(prefix)),
    severityOf: (rule, file) => {
      const winner = layers.findLast(({ matches, node }) => stringAt(node, 'rules', rule) && matches(file));
      return stringAt(winner?.node, 'rules', rule);
    },
  };
}

function matcherOf(folder: string, patterns: Node | undefined): (path: string) => boolean {
  if (!patterns) return () => false;
  const ignores = ignoreRules(
    stringsAt(patterns).map(({ value }) => value.replace(/^\.\//, '/')),
    false,
  );
  return (path) => {
    const relative = below(folder, path);
    return relative !== undefined && ignores(relative) === true;
  };
}
