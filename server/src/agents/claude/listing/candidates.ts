// Each skill by itself under the session's settings, before it meets the others.
import { displayPath, type Session } from '../../../model/session';
import { widthOf } from '../../../model/width';
import { formatNumber, quote } from '../../../model/wording';
import { booleanAt, numberAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { inBatches } from '../../shared/batches';
import { mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { BUILT_IN_ORIGIN, originOf } from '../../shared/listing';
import { isSwitchedOn } from '../environment';
import { parsePathPatterns, type PathPatterns } from '../path-patterns';
import { isPluginOnly, settingsLayers } from '../settings/layers';
import { ALWAYS_LISTED, BUILT_IN_SKILLS, RESERVED_NAME, SYNCED_FOLDER } from './built-ins';
import { discoverSkills, type SkillFile } from './discover';
import { declaredText, skillText, type SkillText, workflowText } from './skill-text';
import { whyFeatureIsOff, whyNoListing, whySwitchedOff } from './switches';

const DEFAULT_CAP = 1536;
export const MAX_BYTES = { skill: 1_000_000, command: 1_048_576 };
const PLACEHOLDERS = { skill: 'Skill', command: 'Custom command' };
const ALIAS = /^[\p{L}\p{M}\p{N}_.:-]{1,256}$/u;

/** Why a skill has no line. Unless it is `dropped`, it still holds its name. */
export interface Absence {
  readonly status: 'dropped' | 'hidden';
  readonly reason: string;
  readonly manualOnly?: boolean;
  /** The name that Claude Code will not have. */
  readonly refusedName?: string;
}

export interface Candidate {
  readonly name: string;
  readonly nameWidth: number;
  readonly origin: string;
  /** Absent for a built-in skill, like `text`. */
  readonly file?: SkillFile;
  readonly text?: string;
  readonly textWidth: number;
  /** Its length before the cap cut it. */
  readonly uncappedLength?: number;
  /** The second name that it asks for. */
  readonly alias?: string;
  /** A plugin's skill also answers to its `name` alone. */
  readonly shortName?: string;
  readonly isProtected?: boolean;
  /** Why only its name is sent. */
  readonly nameOnly?: string;
  readonly absence?: Absence;
  readonly waitsFor?: PathPatterns;
}

interface ListingSettings {
  readonly cap: number;
  readonly overrides: ReadonlyMap<string, Setting>;
  readonly pluginOnly: boolean;
  readonly withoutBundled: boolean;
  /** Why no listing is sent at all, as a clause. */
  readonly withheld?: string;
}

export const listingSettings = memoize((session: Session): ListingSettings => {
  const layers = settingsLayers(session);
  return {
    cap: numberAt(strongestSetting(layers, 'skillListingMaxDescChars')?.value) ?? DEFAULT_CAP,
    overrides: mergedSettings(layers, 'skillOverrides'),
    pluginOnly: isPluginOnly(session, 'skills'),
    withoutBundled:
      isSwitchedOn(session, 'CLAUDE_CODE_DISABLE_BUNDLED_SKILLS') ||
      booleanAt(strongestSetting(layers, 'disableBundledSkills')?.value) === true,
    withheld: whyNoListing(session),
  };
});

export const startCandidates = inBatches(discoverSkills, (session, files) =>
  files.map((file) => candidateOf(session, file)),
);

function ownText({ workspace }: Session, { path, kind, declared }: SkillFile): SkillText {
  if (kind === 'workflow') return workflowText(workspace, path);
  return declared ? declaredText(workspace, path, declared) : skillText(workspace, path);
}

/** A nested skill has a `note` after its description, and may have a `scopedName` with its folder. */
export function candidateOf(session: Session, file: SkillFile, note = '', scopedName?: string): Candidate {
  const { kind, plugin } = file;
  const name = scopedName ?? file.name;
  const { cap, pluginOnly, overrides } = listingSettings(session);
  const own = ownText(session, file);
  const addition = (own.description || kind === 'workflow' ? '' : PLACEHOLDERS[kind]) + note;
  const whole = own.description + addition + own.whenToUse;
  const isCapped = whole.length > cap;
  const cut = isCapped ? `${whole.slice(0, cap - 1)}…` : undefined;
  // (nested-overrides)
  const override = plugin === undefined ? overrideOf(session, overrides.has(name) ? name : file.name) : {};
  const switchedOff = whySwitchedOff(session, file);
  const paths = kind === 'skill' && plugin === undefined ? own.paths : undefined;
  return {
    name,
    nameWidth: widthOf(name),
    origin: originOf(file.scope, plugin),
    file,
    // Half an emoji is sent as U+FFFD, but costs nothing (budget-split-emoji).
    text: cut?.replace(/[\ud800-\udbff]…$/, '\ufffd…') ?? whole,
    textWidth: cut ? widthOf(cut) : own.width + widthOf(addition),
    uncappedLength: isCapped ? whole.length : undefined,
    alias: scopedName === undefined ? aliasOf(file, own) : undefined,
    shortName: plugin && own.declaredName,
    nameOnly: override.nameOnly,
    absence: switchedOff
      ? { status: 'dropped', reason: switchedOff }
      : (dropOf(file, own, pluginOnly) ?? override.absence ?? hidingOf(file, own)),
    waitsFor: paths && parsePathPatterns(paths),
  };
}

export const builtInCandidates = memoize((session: Session): readonly Candidate[] => {
  const { cap, withoutBundled } = listingSettings(session);
  return BUILT_IN_SKILLS.map(({ name, width, breaks = [], competes }) => {
    const textWidth = width - `- ${name}: `.length;
    const length = textWidth + breaks.length;
    const { absence, nameOnly } = overrideOf(session, name);
    const reason =
      withoutBundled && !ALWAYS_LISTED.has(name) ? 'bundled skills are disabled' : whyFeatureIsOff(session, name);
    return {
      name,
      nameWidth: name.length,
      origin: BUILT_IN_ORIGIN,
      textWidth: length > cap ? cap - breaks.filter((offset) => offset < cap - 1).length : textWidth,
      uncappedLength: length > cap ? length : undefined,
      isProtected: !competes,
      nameOnly,
      absence: reason ? { status: 'hidden', reason } : absence,
    };
  });
});

function overrideOf(session: Session, name: string): Pick<Candidate, 'absence' | 'nameOnly'> {
  const setting = listingSettings(session).overrides.get(name);
  const value = stringAt(setting?.value);
  if (!setting || value === undefined || value === 'on') return {};
  const reason = `${quote(value)} in skillOverrides of ${displayPath(session, setting.layer.path)}`;
  if (value === 'name-only') return { nameOnly: reason };
  return { absence: { status: 'hidden', reason, manualOnly: value === 'user-invocable-only' } };
}

function dropOf({ name, kind, scope }: SkillFile, own: SkillText, pluginOnly: boolean): Absence | undefined {
  const status = 'dropped';
  if (kind === 'workflow') return undefined;
  if (own.size > MAX_BYTES[kind]) return { status, reason: `larger than ${formatNumber(MAX_BYTES[kind])} bytes` };
  if (scope === 'plugin') return undefined;
  if (pluginOnly && scope !== 'managed') return { status, reason: 'managed settings allow only skills from plugins' };
  if (/[<>]|^\s|\s$/.test(name) || (/[^ -~]/.test(name) && /\p{C}/u.test(name)))
    return {
      status,
      reason: 'its name holds an angle bracket, an invisible character or outer space',
      refusedName: name,
    };
  const isSkill = kind === 'skill';
  const reserved = [name, (isSkill && own.declaredName) || ''].find((each) => RESERVED_NAME.test(each));
  const refusedName = reserved ?? (isSkill && SYNCED_FOLDER.test(name) ? name : undefined);
  return refusedName ? { status, reason: `the name ${quote(refusedName)} is reserved`, refusedName } : undefined;
}

function hidingOf({ plugin }: SkillFile, { manualOnly, isDescribed }: SkillText): Absence | undefined {
  if (manualOnly) return { status: 'hidden', reason: 'disable-model-invocation is set', manualOnly };
  // (plugin-entries)
  if (plugin !== undefined && !isDescribed)
    return { status: 'hidden', reason: 'a plugin lists only what has a description', manualOnly: true };
  return undefined;
}

/** In a plugin, a command has one too, and it takes the prefix of the listed name (name-field, plugin-names). */
function aliasOf({ name, kind, plugin }: SkillFile, { declaredName }: SkillText): string | undefined {
  if (!declaredName || declaredName === name || (kind === 'command' && plugin === undefined)) return undefined;
  const prefix = plugin === undefined ? '' : name.slice(0, name.lastIndexOf(':') + 1);
  const alias = declaredName.startsWith(prefix) ? declaredName : prefix + declaredName;
  const isReserved = SYNCED_FOLDER.test(alias) || RESERVED_NAME.test(declaredName);
  return alias !== name && !isReserved && ALIAS.test(alias) ? alias : undefined;
}
