// A stronger layer's agent replaces a weaker one's of the same name, and inherits its description.
import type { LocatedProblem, Problem } from '../../../model/finding';
import { groupBy } from '../../../model/groups';
import type { Scope, Source } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { booleanAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { isFeatureOn } from '../config/feature-flags';
import { AGENT_DROPPED } from '../config/keys/roles';
import { configFiles, configValue } from '../config/layers';
import { type Definition, definitionsIn } from './definitions';

export interface Subagent extends Source {
  readonly name: string;
  readonly scope: Scope;
  readonly description?: string;
  /** Why the model cannot spawn it. */
  readonly inactive?: string;
}

interface Loaded {
  readonly definitions: readonly Definition[];
  readonly problems: ReadonlyMap<string, readonly LocatedProblem[]>;
}

/** Those that do not load too. The built-in ones are left out. */
export function loadSubagents(session: Session): Subagent[] {
  const isForced = isFeatureOn(session, 'multi_agent_v2');
  const isOff = booleanAt(configValue(session, 'agents', 'enabled')) === false && !isForced;
  return loaded(session).definitions.map(({ name, layer, path, span, file, description, inactive }) => ({
    name,
    description,
    scope: layer.scope,
    path,
    offset: span.start,
    inactive:
      inactive ??
      (isOff ? 'subagents are switched off by enabled = false' : undefined) ??
      (file !== undefined && session.workspace.isLink(file)
        ? 'its file is a link, so it cannot be spawned'
        : undefined),
  }));
}

/** What the other definitions make of those in this file. */
export function roleProblemsIn(session: Session, path: string): readonly Problem[] {
  return loaded(session).problems.get(session.workspace.realPath(path)) ?? [];
}

/** Whether a weaker layer has the description that this file's agent lacks. */
export function inheritsDescription(session: Session, path: string): boolean {
  return loaded(session).definitions.some((each) => each.file === path && each.description !== undefined);
}

const loaded = memoize((session: Session): Loaded => {
  const problems: LocatedProblem[] = [];
  const report = (path: string, problem: Problem): void => {
    problems.push({ ...problem, path });
  };
  const inForce = new Map<string, Definition>();
  const definitions = configFiles(session).flatMap((layer) => {
    const own = definitionsIn(session, layer, report);
    for (const definition of own.filter(({ inactive }) => !inactive)) {
      const weaker = inForce.get(definition.name);
      definition.description ??= weaker?.description;
      if (definition.description === undefined && !definition.isOutOfReach) {
        definition.inactive = 'it has no description';
        if (definition.path === layer.path) report(layer.path, missingDescription(session, definition));
      } else if (layer.inactive) definition.inactive = layer.inactive;
      else {
        if (weaker) weaker.inactive = `replaced by ${displayPath(session, definition.path)}`;
        inForce.set(definition.name, definition);
      }
    }
    return own;
  });
  return { definitions, problems: groupBy(problems, ({ path }) => session.workspace.realPath(path)) };
});

/** (agent-description-inherited) */
export const MAY_BE_DROPPED = 'Codex drops this agent, unless a personal one of this name has a description';

function missingDescription({ projectOnly }: Session, { span }: Definition): Problem {
  const message = `${projectOnly ? MAY_BE_DROPPED : AGENT_DROPPED.effect}: it needs a "description", here or in its file.`;
  return { rule: 'missing-key', severity: projectOnly ? 'warning' : 'error', span, message };
}
