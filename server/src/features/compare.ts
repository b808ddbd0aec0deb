import type { Difference, DifferenceKind } from '../model/difference';
import type { InstructionFile, SetupItem, SetupKind } from '../model/loadout';
import { displayPath, sessionFor } from '../model/session';
import { oneLine } from '../model/wording';
import { finderByName, isSameHook, type Named, type Thing } from './compare-names';
import { compareManualOnly, compareSkills } from './compare-skills';
import { setupOf } from './setup';
import type { Launched, Viewpoint } from './views/viewpoint';

const MAX_HOOK_LABEL = 120;

/** Which things there are, and their order, rests on `has` alone. */
type Comparer = (has: Launched, lacks: Launched, file: string | undefined) => readonly Thing[];

const COMPARERS: readonly (readonly [DifferenceKind, Comparer])[] = [
  ['instructions', compareInstructions],
  ['skill', compareSkills],
  ['manual-only', compareManualOnly],
  ['subagent', compareNamed('subagent')],
  ['hook', compareHooks],
  ['mcp-server', compareNamed('mcp-server')],
  ['deny-rule', compareDenials],
];

export interface Comparison {
  /** What each agent gets and another does not. */
  readonly differences: readonly Difference[];
  /** How many of the first agent's things the second gets too. */
  readonly shared: readonly (readonly [DifferenceKind, number])[];
}

export function compare({ launched, file }: Viewpoint): Comparison {
  const pairs = launched.flatMap((has) => launched.filter((lacks) => lacks !== has).map((lacks) => ({ has, lacks })));
  const results = pairs.flatMap(({ has, lacks }) =>
    COMPARERS.map(([kind, comparer]) => ({ kind, has, lacks, things: withWaiting(comparer, has, lacks, file) })),
  );
  return {
    differences: results.flatMap(({ kind, has, lacks: { agent }, things }) =>
      things
        .filter(({ isShared }) => !isShared)
        .map(({ name, path, offset, inactiveBecause }) => ({
          kind,
          name,
          path,
          offset,
          has: has.agent.id,
          lacks: agent.id,
          inactiveBecause,
          remedy: inactiveBecause
            ? `${agent.title} has it too, but inactive: ${inactiveBecause}.`
            : agent.remedies[kind],
        })),
    ),
    shared: results
      .slice(0, COMPARERS.length)
      .map(({ kind, things }) => [kind, things.filter(({ isShared }) => isShared).length]),
  };
}

/** What would be shared in a trusted project need not be written again. */
function withWaiting(comparer: Comparer, has: Launched, lacks: Launched, file: string | undefined): readonly Thing[] {
  const { agent, session } = lacks;
  const things = comparer(has, lacks, file);
  const isUnexplained = ({ isShared, inactiveBecause }: Thing): boolean => !isShared && inactiveBecause === undefined;
  if (!things.some(isUnexplained) || agent.launchFacts(session).trust.state === 'trusted') return things;
  const trusting = sessionFor(session.workspace, { ...session, assumeTrusted: true });
  const onceTrusted = comparer(has, { agent, session: trusting }, file);
  return things.map((thing, index) =>
    isUnexplained(thing) && onceTrusted[index]?.isShared
      ? { ...thing, inactiveBecause: `the project is not trusted in ${agent.title}` }
      : thing,
  );
}

/** By text, so that a link or a copy counts as shared, and a file that is cut does not. */
function compareInstructions(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  const sent = ({ agent, session }: Launched): InstructionFile[] =>
    agent.instructions(session, file).files.filter(({ status }) => status !== 'skipped');
  const { workspace } = has.session;
  const theirs = sent(lacks);
  const wholeFiles = new Set(
    theirs.filter(({ status }) => status === 'loaded').map(({ path }) => workspace.realPath(path)),
  );
  const texts = theirs.map(({ text }) => text.replaceAll('\r\n', '\n'));
  return sent(has)
    .filter(({ text }) => !isOnlyImportsAndHeadings(text))
    .map(({ path, source, text }) => {
      const own = text.replaceAll('\r\n', '\n').trim();
      return {
        name: displayPath(has.session, path),
        ...(source ?? { path, offset: 0 }),
        isShared: wholeFiles.has(workspace.realPath(path)) || texts.some((other) => other.includes(own)),
      };
    });
}

function isOnlyImportsAndHeadings(text: string): boolean {
  return text.split('\n').every((line) => /^(?:@\S+|#.*)?$/.test(line.trim()));
}

function itemsOf({ agent, session }: Launched, kind: SetupKind): (SetupItem & Named)[] {
  return setupOf(agent, session)
    .filter((item) => item.kind === kind)
    .map((item) => ({ ...item, inPlugin: item.scope === 'plugin' }));
}

function isLoaded({ status }: SetupItem): boolean {
  return status === 'loaded';
}

function beside(item: SetupItem, twins: readonly SetupItem[]): Thing {
  return { ...item, isShared: twins.some(isLoaded), inactiveBecause: twins[0]?.reason };
}

function compareNamed(kind: SetupKind): Comparer {
  return (has, lacks) => {
    const namesakesOf = finderByName(itemsOf(lacks, kind));
    return itemsOf(has, kind)
      .filter(isLoaded)
      .map((item) => beside(item, namesakesOf(item)));
  };
}

function compareHooks(has: Launched, lacks: Launched): Thing[] {
  const theirs = itemsOf(lacks, 'hook');
  return itemsOf(has, 'hook')
    .filter(isLoaded)
    .map((hook) => {
      const twins = theirs.filter(({ group, name }) => group === hook.group && isSameHook(name, hook.name));
      return { ...beside(hook, twins), name: `${hook.group}: ${oneLine(hook.name, MAX_HOOK_LABEL)}` };
    });
}

/** The agents' rule languages differ, so the other agent is asked about calls that the rule covers. */
function compareDenials(has: Launched, { agent, session }: Launched): Thing[] {
  return itemsOf(has, 'permission')
    .filter((rule) => isLoaded(rule) && rule.group === 'deny' && rule.samples?.length !== 0)
    .map((rule) => ({
      ...rule,
      isShared: rule.samples?.every((call) => agent.decide(session, call).decision === 'deny') ?? false,
    }));
}
