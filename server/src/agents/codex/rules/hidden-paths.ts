// The paths that the sandbox keeps commands from reading.
import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { stringAt, type StringNode, stringsAt } from '../../../syntax/tree';
import { isWithin, resolveUserPath } from '../../../workspace/paths';
import { type Layer, mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { configLayers, requirementsLayers } from '../config/layers';
import { sandboxOf } from './modes';

const LITERAL_PATH = /^(?:[/~]|[A-Za-z]:)[^*?[]*$/;

interface Denial {
  readonly layer: Layer;
  readonly written: StringNode;
  readonly isLiteral: boolean;
  readonly text: string;
  /** The subject of a sentence. */
  readonly owner: string;
}

interface Profile {
  /** Its `filesystem` table, laid over those of the profiles that it extends. */
  readonly entries: ReadonlyMap<string, Setting>;
  readonly tables: readonly (readonly Setting[])[];
  readonly readsAll: boolean;
}

function profileOf(session: Session, name: string): Profile {
  const layers = [...configLayers(session), ...requirementsLayers(session)];
  const chain = new Set([name]);
  for (const each of chain) {
    const parent = stringAt(strongestSetting(layers, 'permissions', each, 'extends')?.value);
    if (parent !== undefined) chain.add(parent);
  }
  const below = (...keys: string[]): Map<string, Setting> =>
    new Map(
      [...chain].reverse().flatMap((each) => [...mergedSettings(layers, 'permissions', each, 'filesystem', ...keys)]),
    );
  const entries = below();
  return {
    entries,
    tables: [...entries.keys()].map((key) => [...below(key).values()]),
    readsAll: entries.has(':root') || entries.has('/') || [...chain].some((each) => each.startsWith(':')),
  };
}

/** (explain-permission-profile, explain-required-deny-read) */
export function denialsOf(session: Session): Denial[] {
  const managed = requirementsLayers(session).flatMap((layer) =>
    stringsAt(layer.document.root, 'permissions', 'filesystem', 'deny_read').map((written) => ({
      layer,
      written,
      isLiteral: LITERAL_PATH.test(written.value),
      text: `deny_read ${quote(written.value)}`,
      owner: 'requirements.toml',
    })),
  );
  const { profile } = sandboxOf(session);
  if (profile === undefined) return managed;
  const { entries, tables } = profileOf(session, profile);
  const own = [...entries.values(), ...tables.flat()]
    .filter(({ value }) => /^(?:deny|none)$/.test(stringAt(value) ?? ''))
    .map(({ layer, key, value }) => ({
      layer,
      written: key,
      isLiteral: LITERAL_PATH.test(key.value),
      text: `${quote(key.value)} = "${stringAt(value)}"`,
      owner: `The permission profile ${quote(profile)}`,
    }));
  return [...managed, ...own];
}

export function verdictIfHidden(session: Session, path: string): Verdict | undefined {
  const holds = (written: string): boolean =>
    isWithin(resolveUserPath(session.workspace.host.home, session.cwd, written), path);
  const denials = denialsOf(session);
  const denial = denials.find(({ written, isLiteral }) => isLiteral && holds(written.value));
  if (denial) {
    const { text, layer, written, owner } = denial;
    return {
      decision: 'deny',
      reason: `${owner} hides this path from commands.`,
      rules: [{ text, effect: 'deny', decides: true, path: layer.path, offset: written.start }],
    };
  }
  const unknown = (reason: string): Verdict => ({ decision: 'unknown', reason, rules: [] });
  const pattern = denials.find(({ isLiteral }) => !isLiteral);
  if (pattern) return unknown(`${pattern.owner} denies globs or relative paths, which Agent Loadout does not follow.`);
  const { profile } = sandboxOf(session);
  if (profile === undefined) return undefined;
  const { entries, readsAll } = profileOf(session, profile);
  const isGranted = [...entries].some(
    ([key, { value }]) => value.kind === 'string' && LITERAL_PATH.test(key) && holds(key),
  );
  return readsAll || isGranted
    ? undefined
    : unknown(
        `The permission profile ${quote(profile)} shows commands only what it grants, and no plain path in it holds this one.`,
      );
}
