import type { Difference, DifferenceKind } from '../model/difference';
import type { InstructionFile, SetupItem, SetupKind, Skill, Source } from '../model/loadout';
import { displayPath } from '../model/session';
import { setupOf } from './setup';
import type { Launched, Viewpoint } from './views/viewpoint';

interface Thing extends Source {
  readonly name: string;
  readonly inactiveBecause?: string;
}

type Comparison = (has: Launched, lacks: Launched, file: string | undefined) => readonly Thing[];

const COMPARISONS: readonly (readonly [DifferenceKind, Comparison])[] = [
  ['instructions', missingInstructions],
  ['skill', missingSkills],
  ['manual-only', manualInOneOnly],
  ['subagent', missingItems('subagent', ({ name }) => looseName(name))],
  ['hook', missingItems('hook', ({ group, name }) => `${group} ${scriptOf(name)}`)],
  ['mcp-server', missingItems('mcp-server', ({ name }) => looseName(name))],
  ['deny-rule', missingDenials],
];

/** What each agent gets and another does not. */
export function compare({ launched, file }: Viewpoint): Difference[] {
  const pairs = launched.flatMap((has) => launched.filter((lacks) => lacks !== has).map((lacks) => ({ has, lacks })));
  return pairs.flatMap(({ has, lacks }) =>
    COMPARISONS.flatMap(([kind, comparison]) =>
      comparison(has, lacks, file).map(({ name, path, offset, inactiveBecause }) => ({
        kind,
        name,
        path,
        offset,
        has: has.agent.id,
        lacks: lacks.agent.id,
        inactiveBecause,
        remedy: lacks.agent.remedies[kind],
      })),
    ),
  );
}

/** By text, so that a link or a copy counts as shared, and a file that is cut does not. */
function missingInstructions(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  const sent = ({ agent, session }: Launched): InstructionFile[] =>
    agent.instructions(session, file).files.filter(({ status }) => status !== 'skipped');
  const { workspace } = has.session;
  const theirs = sent(lacks);
  const wholeFiles = new Set(
    theirs.filter(({ status }) => status === 'loaded').map(({ path }) => workspace.realPath(path)),
  );
  const texts = theirs.map(({ text }) => text);
  return sent(has)
    .filter(
      ({ path, text }) =>
        !wholeFiles.has(workspace.realPath(path)) && !texts.some((other) => other.includes(text.trim())),
    )
    .filter(({ text }) => !text.split('\n').every((line) => /^(?:@\S+|#.*)?$/.test(line.trim())))
    .map(({ path, source }) => ({ name: displayPath(has.session, path), ...(source ?? { path, offset: 0 }) }));
}

/** The skills that the user or the model can start. */
function usableSkills({ agent, session }: Launched, file: string | undefined): (Skill & Thing)[] {
  return agent.skills(session, file).skills.flatMap((skill) => {
    const { path, status, manualOnly, overBudget } = skill;
    const isUsable = manualOnly || overBudget || (status !== 'hidden' && status !== 'dropped');
    return path !== undefined && isUsable ? [{ ...skill, path, offset: 0 }] : [];
  });
}

/** One agent names a skill by its folder and another by its `name`, so the file counts too. */
function withTwins(has: Launched, lacks: Launched, file: string | undefined): { skill: Skill & Thing; twin?: Skill }[] {
  const keysOf = ({ name, path }: Thing): string[] => [has.session.workspace.realPath(path), looseName(name)];
  const theirs = new Map(
    usableSkills(lacks, file).flatMap((skill) => keysOf(skill).map((key) => [key, skill] as const)),
  );
  return usableSkills(has, file).map((skill) => ({
    skill,
    twin: keysOf(skill)
      .map((key) => theirs.get(key))
      .find(Boolean),
  }));
}

function missingSkills(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  return withTwins(has, lacks, file).flatMap(({ skill, twin }) => (twin ? [] : [skill]));
}

function manualInOneOnly(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  return withTwins(has, lacks, file).flatMap(({ skill, twin }) =>
    twin && skill.manualOnly && !twin.manualOnly ? [skill] : [],
  );
}

function loadedItems({ agent, session }: Launched, kind: SetupKind): SetupItem[] {
  return setupOf(agent, session).filter((item) => item.kind === kind && item.status === 'loaded');
}

function missingItems(kind: SetupKind, keyOf: (item: SetupItem) => string): Comparison {
  return (has, lacks) => {
    const theirs = new Set(loadedItems(lacks, kind).map(keyOf));
    const missing = loadedItems(has, kind).filter((item) => !theirs.has(keyOf(item)));
    const configured = setupOf(lacks.agent, lacks.session).filter((item) => item.kind === kind);
    const reasons = new Map(configured.map((item) => [keyOf(item), item.reason]));
    return missing.map((item) => ({
      ...item,
      name: item.group ? `${item.group}: ${item.name}` : item.name,
      inactiveBecause: reasons.get(keyOf(item)),
    }));
  };
}

/** The agents' rule languages differ, so the other agent is asked about calls that the rule covers. */
function missingDenials(has: Launched, { agent, session }: Launched): Thing[] {
  return loadedItems(has, 'permission').filter(
    ({ group, samples = [] }) =>
      group === 'deny' &&
      !(samples.length > 0 && samples.every((call) => agent.decide(session, call).decision === 'deny')),
  );
}

function looseName(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** Each agent has its own way to find the project folder, and its own hooks folder, so only the script's name counts. */
function scriptOf(command: string): string {
  return /(?<![\w.-])[\w.-]+\.(?:sh|bash|py|[cm]?[jt]s|rb|ps1)\b/.exec(command)?.[0] ?? command;
}
