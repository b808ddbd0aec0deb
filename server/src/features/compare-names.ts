// Whether two agents' names, or hook commands, mean the same thing.
import { groupBy } from '../model/groups';
import type { Source } from '../model/loadout';

/** Something that one agent gets, and how the other stands to it. */
export interface Thing extends Source {
  readonly name: string;
  readonly isShared: boolean;
  readonly inactiveBecause?: string;
}

export interface Named {
  readonly name: string;
  readonly inPlugin: boolean;
}

/**
 * Finds what goes by the same name. One agent may put the plugin's name in front and the other not, but two plugins'
 * things are not the same for sharing the rest.
 */
export function finderByName<Item extends Named>(items: readonly Item[]): (wanted: Named) => Item[] {
  const byWhole = groupBy(items, wholeName);
  const byOwn = groupBy(
    items.filter(({ inPlugin }) => inPlugin),
    ownName,
  );
  return (wanted) => {
    const whole = wholeName(wanted);
    return [...(byWhole.get(whole) ?? []), ...(byWhole.get(ownName(wanted)) ?? []), ...(byOwn.get(whole) ?? [])];
  };
}

/** A command in a folder, `track:plan`, is written `track-plan` as a skill. Codex renames the commands it converts. */
function wholeName({ name }: Named): string {
  return name
    .toLowerCase()
    .replace(/(?<=^|:)source-command-/, '')
    .replace(/[_:]/g, '-');
}

function ownName(named: Named): string {
  return wholeName(named.inPlugin ? { ...named, name: named.name.replace(/^(?:plugin:)?[^:]*:/, '') } : named);
}

/**
 * Each agent has its own way to find the project folder, its own hooks folder and often its own wrapper. So what counts
 * is the last script or task that either command names.
 */
export function isSameHook(first: string, second: string): boolean {
  const [own, others] = [tasksIn(first), tasksIn(second)];
  return first === second || others.includes(own.at(-1) ?? '') || own.includes(others.at(-1) ?? '');
}

function tasksIn(command: string): string[] {
  const words = command.replace(/\$\([^()]*\)/g, '').split(/[\s"';|&()<>]+/);
  return words
    .filter((word) => !/^-|^\/(?:dev|usr|bin)\//.test(word))
    .filter((word) => /[/\\][\w.-]+$|\.(?:sh|bash|py|[cm]?[jt]s|rb|ps1)$|^\w+(?:[-:]\w+)+$/.test(word))
    .map((word) => word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1));
}
