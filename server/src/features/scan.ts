import type { Session } from '../model/session';
import { crawl, crawlFolder } from '../workspace/crawl';
import { memoize } from '../workspace/memo';
import { below, child } from '../workspace/paths';
import { isIgnored } from './options/options';
import { agentsOf, projectAt, type Scope } from './projects';
import { claimantsOf, type Reading, readingsOf, withoutBystanders } from './readings';

/** A file to check, under every path by which an agent reaches it. */
export interface Subject {
  readonly path: string;
  readonly aliases: readonly string[];
  readonly project: Session;
}

/** Each kind of file that the subject is, under any of its paths. */
export function readingsOfSubject(
  { project, aliases }: Pick<Subject, 'project' | 'aliases'>,
  skipsHints = false,
): Reading[] {
  const all = withoutBystanders(aliases.flatMap((alias) => readingsOf(project, alias, skipsHints)));
  return all.filter((reading, index) => all.findIndex(({ kind }) => kind === reading.kind) === index);
}

export class Subjects {
  private readonly byRealPath = new Map<string, Subject>();

  constructor(private readonly scope: Scope) {}

  /** Pauses after each folder. */
  *addFolder(top: string): Generator<void> {
    for (const { path, files } of crawl(this.scope.workspace, top)) {
      if (files.length > 0 && !isTestData(below(top, path) ?? '')) {
        const project = projectAt(this.scope, path);
        for (const file of claimedIn(project, path)) this.addFile(project, file);
      }
      yield;
    }
  }

  addPersonalFiles(project: Session): void {
    const paths = agentsOf(project).flatMap(({ concepts }) =>
      concepts.flatMap(({ personalFiles }) => personalFiles?.(project) ?? []),
    );
    for (const path of paths) if (project.workspace.exists(path)) this.addFile(project, path);
  }

  addFile(project: Session, path: string): void {
    if (claimantsOf(project, path).length === 0 || isIgnored(project, path)) return;
    const real = project.workspace.realPath(path);
    const known = this.byRealPath.get(real);
    if (known?.aliases.includes(path)) return;
    const aliases = [...(known?.aliases ?? []), path];
    this.byRealPath.set(real, {
      path: known?.path ?? reportedPath(project, path),
      aliases,
      project: known?.project ?? project,
    });
  }

  at(path: string): Subject | undefined {
    return this.byRealPath.get(this.scope.workspace.realPath(path));
  }

  all(): Subject[] {
    return [...this.byRealPath.values()];
  }
}

const TEST_DATA = /(?:^|\/)(?:(?:test[-_]?)?fixtures|__fixtures__|test[-_]?data)(?:\/|$)/i;
const TESTS = /(?:^|\/)(?:tests?|__tests__|spec|evals?)$/i;
const COMPONENTS = /(?:^|\/)(?:\.claude|\.codex|\.agents|skills|commands|agents|plugins)(?:\/|$)/;

/** Test data is often broken on purpose. A skill or a plugin may be called "fixtures" too. */
function isTestData(folder: string): boolean {
  const at = folder.search(TEST_DATA);
  return at >= 0 && (TESTS.test(folder.slice(0, at)) || !COMPONENTS.test(folder.slice(0, at)));
}

const claimedIn = memoize((project: Session, folder): readonly string[] =>
  crawlFolder(project.workspace, folder)
    .files.map((name) => child(folder, name))
    .filter((path) => claimantsOf(project, path).length > 0),
);

/** A file that is linked within the project is reported once, where it really lies. */
export function reportedPath({ workspace, root }: Session, path: string): string {
  const inProject = below(workspace.realPath(root), workspace.realPath(path));
  return inProject === undefined ? path : child(root, inProject);
}
