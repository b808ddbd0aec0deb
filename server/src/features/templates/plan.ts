import { AGENTS } from '../../agents';
import type { Agent } from '../../agents/agent';
import { type Template, type TemplateId, TEMPLATES } from '../../agents/shared/templates/catalog';
import { Refusal, type Scaffold } from '../../agents/shared/templates/scaffold';
import { displayPath, type Session } from '../../model/session';
import { quote, series } from '../../model/wording';
import { child } from '../../workspace/paths';
import { configuredAgents, isUsedInProject } from '../projects';
import { setupOf } from '../setup';
import { changesFor, type FileChange } from './changes';

export interface Offer extends Template {
  readonly id: TemplateId;
  /** Those that it can be made for. */
  readonly agents: readonly Agent[];
}

export interface Order {
  readonly template: string;
  readonly name?: string;
  readonly target?: string;
  /** Left out, those that the project uses. */
  readonly agents?: readonly string[];
}

export interface Plan {
  /** Empty if all of it is there already. */
  readonly changes: readonly FileChange[];
  /** The file to open. */
  readonly main: string;
  readonly notes: readonly string[];
}

const MAX_NAME_LENGTH = 64;

export function offers(): Offer[] {
  return (Object.keys(TEMPLATES) as TemplateId[]).map((id) => ({
    id,
    ...TEMPLATES[id],
    agents: AGENTS.filter(({ templates }) => templates[id]),
  }));
}

export function usualAgents({ agents }: Offer, session: Session): readonly Agent[] {
  const configured = agents.filter((agent) => configuredAgents(session).includes(agent));
  const used = configured.filter((agent) => isUsedInProject(agent, session));
  return [used, configured].find((some) => some.length > 0) ?? agents;
}

/** What a template would write in the session's start folder, or why it cannot. Nothing is written here. */
export function planTemplate(session: Session, order: Order): Plan | { refusal: string } {
  try {
    return plan(session, order);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

function plan(session: Session, order: Order): Plan {
  const { workspace, cwd } = session;
  const offer = offers().find(({ id }) => id === order.template);
  if (!offer) throw new Refusal(`There is no template ${quote(order.template)}.`);
  if (workspace.realPath(cwd) === workspace.realPath(workspace.host.home))
    throw new Refusal('Templates are made for a project, and this is your home folder.');
  const answers = { session, name: nameFor(offer, order), target: targetFor(offer, order) };

  const changes = new Map<string, FileChange>();
  const scaffolds = agentsFor(offer, order, session).flatMap((agent) => {
    const scaffold = agent.templates[offer.id]?.(answers);
    if (!scaffold) return [];
    const own = changesFor(session, scaffold.steps);
    if (own.length > 0) refuseTakenNames(agent, session, scaffold);
    // A plugin's skill serves both agents, and so does a skills folder that is a link to the other's.
    for (const change of own) changes.set(change.path, change);
    return [{ ...scaffold, isNew: own.length > 0 }];
  });
  const added = scaffolds.filter(({ isNew }) => isNew);
  return {
    changes: [...changes.values()],
    main: child(cwd, (added[0] ?? scaffolds[0])?.steps[0]?.path ?? ''),
    notes: [...new Set(added.flatMap(({ notes = [] }) => notes))],
  };
}

function agentsFor(offer: Offer, { agents: wanted = [] }: Order, session: Session): readonly Agent[] {
  if (wanted.length === 0) return usualAgents(offer, session);
  if (wanted.every((id) => offer.agents.some((agent) => agent.id === id)))
    return offer.agents.filter(({ id }) => wanted.includes(id));
  const titles = offer.agents.map(({ title }) => title);
  throw new Refusal(`The template ${quote(offer.id)} is only for ${series(titles, 'and')}.`);
}

function nameFor({ id, name: question }: Offer, { name }: Order): string {
  if (name === undefined) return question?.fallback ?? '';
  if (!question) throw new Refusal(`The template ${quote(id)} takes no name.`);
  if (name.length > MAX_NAME_LENGTH || !/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name))
    throw new Refusal(`A name is up to ${MAX_NAME_LENGTH} lower-case letters and digits, with single hyphens between.`);
  if (/^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(name)) throw new Refusal(`Windows allows no file named ${quote(name)}.`);
  return name;
}

function targetFor({ id, target: question }: Offer, { target }: Order): string {
  if (target === undefined) return question?.fallback ?? '';
  if (!question) throw new Refusal(`The template ${quote(id)} takes no pattern, command or URL.`);
  if (target.trim() === '' || /\p{Cc}/u.test(target)) throw new Refusal(`${question.prompt}: give one line of text.`);
  return target.trim();
}

/** A namesake in another file would hide the new one, be hidden by it, or be merged with it. */
function refuseTakenNames(agent: Agent, session: Session, { defines = [], steps }: Scaffold): void {
  const { workspace, cwd } = session;
  const own = steps.map(({ path }) => workspace.realPath(child(cwd, path)));
  for (const { kind, name } of defines) {
    const known =
      kind === 'skill' ? agent.skills(session).skills : setupOf(agent, session).filter((item) => item.kind === kind);
    const path = known.find(
      (each) => each.name === name && each.path && !own.includes(workspace.realPath(each.path)),
    )?.path;
    if (path) throw new Refusal(`The name ${quote(name)} is taken in ${displayPath(session, path)}.`);
  }
}
