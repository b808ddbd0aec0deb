import { type FSWatcher, watch } from 'node:fs';
import type { Host } from './host';
import { child } from './paths';

export interface FolderWatching {
  /** Whether this folder needs a watcher of ours. */
  covers(folder: string): boolean;
  /** `isEdit` is false where the entry came or went. */
  onChange(path: string, isEdit: boolean): void;
}

/**
 * Watches each folder from the moment that it is probed, so before anything in it is read. Links and files that do not
 * exist yet need nothing more: the folders on the way to them are probed too.
 */
export function watchingHost(host: Host, watching: FolderWatching): Host {
  const watchers = new Map<string, FSWatcher>();
  const inspect: Host['fileSystem']['inspect'] = (path) => {
    const info = host.fileSystem.inspect(path);
    // A folder is probed anew when it may have been replaced, which ends its watcher silently.
    const previous = watchers.get(path);
    const next = info?.kind === 'folder' && watching.covers(path) ? start(path, watching) : undefined;
    if (next) watchers.set(path, next);
    else watchers.delete(path);
    if (previous) setTimeout(() => previous.close(), 100).unref();
    return info;
  };
  return { ...host, fileSystem: { ...host.fileSystem, inspect } };
}

function start(folder: string, watching: FolderWatching): FSWatcher | undefined {
  try {
    const watcher = watch(folder, { persistent: false }, (event, name) => {
      if (name) watching.onChange(child(folder, name), event === 'change');
    });
    return watcher.on('error', () => watcher.close());
  } catch {
    // The folder is gone or locked, or the system has no watchers left. Its files are still read.
    return undefined;
  }
}
