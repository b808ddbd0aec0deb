// Each skill under the session's configuration, in listing order.
import { displayPath, type Session } from '../../../model/session';
import { booleanAt, itemsOf, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import { inBatches } from '../../shared/batches';
import { everySetting } from '../../shared/layers';
import { resolveConfigPath } from '../config/keys/forms';
import { configLayers } from '../config/layers';
import { BUILT_IN_SKILLS } from './built-ins';
import { type Root, type SkillFile, skillFiles, skillRoots } from './discover';
import { listingSettings } from './limit';
import { policyOf } from './openai-yaml';
import type { Measured } from './round-robin';
import { byteOrderKey } from './scan';
import { skillText } from './skill-text';

const GROUPS: Record<Root['scope'], number> = { 'built-in': 0, managed: 1, project: 2, local: 2, user: 3, plugin: 3 };

const MAX_PREFIXED_NAME = 129;

const MISSES = {
  linked: 'its SKILL.md is a link, which Codex skips',
  'past-limit': 'the scan of its root stops before it',
};

export interface Absence {
  readonly status: 'dropped' | 'hidden';
  readonly reason: string;
  readonly manualOnly?: boolean;
}

export interface Candidate {
  readonly name: string;
  readonly path: string;
  readonly root: Root;
  /** Absent for a built-in skill, like `description`. */
  readonly file?: SkillFile;
  readonly description?: string;
  readonly size: Measured;
  readonly uncappedLength?: number;
  /** Of its line with the full path and no description, the newline included. */
  readonly bareBytes: number;
  readonly sortKey: string;
  readonly absence?: Absence;
}

export function lineOf(name: string, description: string, path: string): string {
  return `${name}: ${description ? `${description} ` : ''}(file: ${path})`;
}

/** By group, then name, then real path (roots-and-order, duplicate-names). */
export const catalog = memoize((session: Session): readonly Candidate[] =>
  builtInCandidates(session).concat(ownCandidates(session)).sort(inListingOrder),
);

function inListingOrder(a: Candidate, b: Candidate): number {
  return a.sortKey < b.sortKey ? -1 : 1;
}

// Batches come sorted, which leaves the whole only to be merged.
const ownCandidates = inBatches(skillFiles, (session, files) =>
  files.map((file) => ownCandidate(session, file)).sort(inListingOrder),
);

function ownCandidate(session: Session, file: SkillFile): Candidate {
  const { path, real, root, prefix } = file;
  const { name: ownName, description, size, uncappedLength, rejected } = skillText(session.workspace, real);
  const name = prefix + ownName;
  const loss = file.missed ? MISSES[file.missed] : (rejected ?? whyTooLong(name));
  const absence: Absence | undefined =
    loss === undefined ? absenceOf(session, file, name) : { status: 'dropped', reason: loss };
  const { bareBytes, sortKey } = placing(root, name, path, real);
  return { name, path, root, file, description, size, uncappedLength, absence, bareBytes, sortKey };
}

/** (plugin-long-prefix) */
function whyTooLong(name: string): string | undefined {
  const isTooLong = name.length > MAX_PREFIXED_NAME && Array.from(name).length > MAX_PREFIXED_NAME;
  return isTooLong ? `with its plugin's prefix, its name has over ${MAX_PREFIXED_NAME} characters` : undefined;
}

const builtInCandidates = memoize((session: Session): readonly Candidate[] => {
  const root = skillRoots(session).find(({ scope }) => scope === 'built-in');
  if (!root) return [];
  return BUILT_IN_SKILLS.map(({ name, descriptionLength: length }) => {
    const path = child(root.folder, `${name}/SKILL.md`);
    const absence: Absence | undefined = listingSettings(session).withBundled
      ? switchedOff(session, name, path)
      : { status: 'hidden', reason: 'bundled skills are disabled' };
    return { name, path, root, size: { length, bytes: length }, absence, ...placing(root, name, path, path) };
  });
});

function placing(root: Root, name: string, path: string, real: string): Pick<Candidate, 'bareBytes' | 'sortKey'> {
  return {
    bareBytes: Buffer.byteLength(`- ${lineOf(name, '', path)}\n`),
    sortKey: byteOrderKey([GROUPS[root.scope], name, real].join('\0')),
  };
}

function absenceOf(session: Session, { real, realFolder, siblings }: SkillFile, name: string): Absence | undefined {
  const hasMetadata = siblings.some((entry) => session.workspace.keyOf(entry.name) === 'agents');
  const policy = hasMetadata ? policyOf(session.workspace, child(realFolder, 'agents/openai.yaml')) : undefined;
  if (policy?.isForOtherProducts)
    return { status: 'dropped', reason: 'policy.products in agents/openai.yaml lacks codex' };
  const manual = {
    status: 'hidden',
    reason: 'allow_implicit_invocation is false in agents/openai.yaml',
    manualOnly: true,
  } as const;
  return switchedOff(session, name, real) ?? (policy?.manualOnly ? manual : undefined);
}

interface Switch {
  readonly order: number;
  readonly absence?: Absence;
}

/** The last matching rule wins (config-by-name). */
function switchedOff(session: Session, name: string, real: string): Absence | undefined {
  const { byName, byPath } = switches(session);
  const [named, located] = [byName.get(name), byPath.get(session.workspace.keyOf(real))];
  return ((named?.order ?? -1) > (located?.order ?? -1) ? named : located)?.absence;
}

/** `[[skills.config]]` adds up over the user's config and profile, and counts nowhere else (config-layers). */
const switches = memoize((session: Session) => {
  const { workspace } = session;
  const layers = configLayers(session).filter(({ role }) => role === 'user' || role === 'profile');
  const [byName, byPath] = [new Map<string, Switch>(), new Map<string, Switch>()];
  let order = 0;
  for (const { value, layer } of everySetting(layers, 'skills', 'config')) {
    const off: Absence = {
      status: 'hidden',
      reason: `disabled by [[skills.config]] in ${displayPath(session, layer.path)}`,
    };
    for (const rule of itemsOf(value)) {
      const [name, path] = [stringAt(rule, 'name'), stringAt(rule, 'path')];
      const entry = { order: order++, absence: booleanAt(rule, 'enabled') === false ? off : undefined };
      if (name !== undefined && path === undefined) byName.set(name.trim(), entry);
      if (path !== undefined && name === undefined)
        byPath.set(workspace.keyOf(workspace.realPath(resolveConfigPath({ session, path: layer.path }, path))), entry);
    }
  }
  return { byName, byPath };
});
