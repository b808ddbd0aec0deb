import { type Finding, MAX_FINDINGS, SEVERITIES, TOO_MANY_FINDINGS } from '../model/finding';
import { groupBy } from '../model/groups';
import { isWithin, parentOf } from '../workspace/paths';
import { fileFindings } from './file-findings';
import { applyOptions } from './options/options';
import { projectFindings } from './project-findings';
import { projectAt, type Scope } from './projects';
import { Subjects } from './scan';

export interface CheckResult {
  readonly subjects: Subjects;
  /** By path, then by position. */
  readonly findings: readonly Finding[];
}

/** Checks files and folders, and unless the scope is `projectOnly`, the personal and managed files too. */
export function check(scope: Scope, paths: readonly string[]): CheckResult {
  const { workspace } = scope;
  const subjects = new Subjects(scope);
  const named = paths.map((path) => {
    const project = projectAt(scope, workspace.isFolder(path) ? path : parentOf(path));
    if (workspace.isFolder(path)) Array.from(subjects.addFolder(path));
    else subjects.addFile(project, path);
    return project;
  });
  if (!scope.projectOnly) for (const project of new Set(named)) subjects.addPersonalFiles(project);

  const all = subjects.all();
  const own = all.flatMap((subject) => applyOptions(subject.project, fileFindings(subject)));
  const isWanted = ({ path }: Finding): boolean =>
    subjects.at(path) !== undefined || paths.some((top) => isWithin(top, path));
  const projects = new Set([...named, ...all.map(({ project }) => project)]);
  const shared = [...projects].flatMap((project) =>
    applyOptions(project, [...projectFindings(project).values()].flat().filter(isWanted)),
  );
  return { subjects, findings: inOrder([...own, ...shared]) };
}

/** Sorted, and without the repeats that come from projects which share a file. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const distinct = new Map(
    findings.map((finding) => [`${finding.span.start}:${finding.message}:${finding.path}`, finding]),
  );
  const byPath = groupBy(distinct.values(), ({ path }) => path);
  return [...byPath.values()]
    .flatMap(worstOf)
    .sort((a, b) => (a.path === b.path ? a.span.start - b.span.start : a.path < b.path ? -1 : 1));
}

/** The errors, then the warnings. */
export function errorsAndWarnings(findings: readonly Finding[]): Finding[] {
  return ['error', 'warning'].flatMap((wanted) => findings.filter(({ severity }) => severity === wanted));
}

function worstOf(findings: Finding[]): Finding[] {
  const [first] = findings;
  if (!first || findings.length <= MAX_FINDINGS) return findings;
  const worst = SEVERITIES.flatMap((wanted) =>
    findings.filter(({ severity, message }) => severity === wanted && message !== TOO_MANY_FINDINGS.message),
  );
  return [{ ...TOO_MANY_FINDINGS, path: first.path, agents: first.agents }, ...worst.slice(0, MAX_FINDINGS)];
}
