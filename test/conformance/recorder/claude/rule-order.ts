interface Sent {
  readonly path: string;
  readonly when: string;
}

/** Rules load in the disk's listing order, so each run of one folder's rules, with their imports, is sorted by path. */
export function portableOrder<File extends Sent>(
  files: readonly File[],
  importers: ReadonlyMap<string, string | undefined> = new Map(),
): File[] {
  const origin = (path: string, hops = 0): string => {
    const importer = importers.get(path);
    return importer && hops < 9 ? origin(importer, hops + 1) : path;
  };
  const group = (file?: File): string | undefined =>
    file && /^.*?\/\.claude\/rules\//.exec(origin(file.path))?.[0].concat(file.when);
  const runs: File[][] = [];
  for (const [i, file] of files.entries()) {
    if (group(file) && group(file) === group(files[i - 1])) runs.at(-1)?.push(file);
    else runs.push([file]);
  }
  return runs.flatMap((run) => run.sort((a, b) => (a.path < b.path ? -1 : 1)));
}
