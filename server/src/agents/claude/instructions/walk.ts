import type { Session } from '../../../model/session';
import { child } from '../../../workspace/paths';
import { asOpened } from './folders';
import { isMeantAsImport } from './meant-as-import';
import { obstacleTo, obstacleToReach } from './obstacles';
import { type Obstacle, type Origin, type Part, skip } from './part';
import { exclusionOf } from './policy';
import { instructionSource } from './source';

/** (import-depth) */
export const MAX_IMPORT_HOPS = 4;

/** One pass over instruction files and their imports, in which each real file is taken once. */
export class Walk {
  private readonly taken: Set<string>;

  constructor(
    private readonly session: Session,
    taken: Iterable<string> = [],
  ) {
    this.taken = new Set(taken);
  }

  /** A pass that goes on from here without affecting this one. */
  fork(): Walk {
    return new Walk(this.session, this.taken);
  }

  join(other: Walk): void {
    for (const key of other.taken) this.taken.add(key);
  }

  /** A file at one of the fixed places, followed by its imports. Nothing if there is none. */
  file(path: string, origin: Origin): Part[] {
    const { workspace } = this.session;
    return workspace.read(path) || workspace.isLink(path) ? this.take(path, origin, 0) : [];
  }

  /** Every rule at any depth, in the disk's own order, with its imports. Linked ones go by their real path (rules-symlinks). */
  rules(folder: string, origin: Origin, visited = new Set<string>()): Part[] {
    const { session } = this;
    const { workspace } = session;
    const realFolder = workspace.realPath(folder);
    if (visited.has(realFolder)) return [];
    visited.add(realFolder);
    return workspace.namesInDiskOrder(folder).flatMap((name) => {
      const path = child(folder, name);
      if (workspace.isFolder(path)) return this.rules(path, origin, visited);
      const row = { path, scope: origin.scope, when: origin.when };
      if (!name.endsWith('.md')) {
        return /\.(?:md|mdc|mdx|markdown)$/i.test(name)
          ? [skip(row, { cause: 'file-type', reason: 'only .md files are rules' })]
          : [];
      }
      const real = asOpened(session, workspace.realPath(path));
      if (real === path || !workspace.exists(path)) return this.take(path, origin, 0);
      const obstacle = this.obstacleToLink(path, origin);
      return obstacle ? [skip(row, obstacle)] : this.take(real, origin, 0);
    });
  }

  private obstacleToLink(path: string, origin: Origin): Obstacle | undefined {
    const excluded = origin.scope === 'managed' ? undefined : exclusionOf(this.session, path);
    return excluded ? { cause: 'excluded', reason: excluded } : obstacleToReach(this.session, path, path, origin);
  }

  private take(path: string, origin: Origin, hops: number, importedBy?: string): Part[] {
    const { workspace } = this.session;
    const row = { path, scope: origin.scope, when: origin.when, importedBy };
    const key = workspace.keyOf(workspace.realPath(path));
    if (this.taken.has(key)) return [skip(row, { cause: 'repeated', reason: 'the same file is loaded already' })];
    if (hops > MAX_IMPORT_HOPS)
      return [skip(row, { cause: 'too-deep', reason: `imports go only ${MAX_IMPORT_HOPS} hops deep` })];
    const obstacle = obstacleTo(this.session, path, origin.scope);
    if (obstacle) return [skip(row, obstacle)];
    this.taken.add(key);
    const { text, condition } = instructionSource(workspace, path);
    return [{ ...row, status: 'loaded', text, condition }, ...this.imports(path, origin, hops + 1)];
  }

  private imports(importer: string, origin: Origin, hops: number): Part[] {
    const { session } = this;
    const { mentions, holdsSecrets } = instructionSource(session.workspace, importer);
    return mentions.flatMap((mention) => {
      if (mention.form !== 'import') return [];
      const path = asOpened(session, mention.target);
      const isMissing = !session.workspace.isFile(path) && !session.workspace.isLink(path);
      if (isMissing && (holdsSecrets || !isMeantAsImport(session, importer, mention))) return [];
      const row = { path, scope: origin.scope, when: origin.when, importedBy: importer };
      const obstacle = obstacleToReach(session, importer, path, origin);
      const parts = obstacle ? [skip(row, obstacle)] : this.take(path, origin, hops, importer);
      const source = { path: importer, offset: mention.span.start };
      return isMissing || obstacle?.cause === 'untrusted' ? parts.map((part) => ({ ...part, source })) : parts;
    });
  }
}
