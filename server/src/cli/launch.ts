import type { Agent } from '../agents/agent';
import { withoutFailingAgents } from '../features/failing-agents';
import { configuredAgents } from '../features/projects';
import type { Launched, Viewpoint } from '../features/views/viewpoint';
import { sessionFor } from '../model/session';
import { nearMiss } from '../model/spelling';
import { didYouMean, quote } from '../model/wording';
import { gitRootOf } from '../workspace/git';
import { child } from '../workspace/paths';
import { Workspace } from '../workspace/workspace';
import { AGENT_FLAG, type Flag, flagValue, type Invocation } from './command';
import { existingPath } from './paths';
import { inert } from './terminal';

export const LAUNCH_FLAGS: Readonly<Record<string, Flag>> = {
  agent: AGENT_FLAG,
  cwd: { value: 'DIR', help: 'The folder that the agent starts in, if not this one' },
  model: { value: 'MODEL', help: 'The model, if not the configured one' },
  profile: { value: 'NAME', help: "Codex's profile: a file ~/.codex/NAME.config.toml" },
  'add-dir': { value: 'DIR', repeats: true, help: "As Claude Code's --add-dir" },
  'plugin-dir': { value: 'DIR', repeats: true, help: "As Claude Code's --plugin-dir" },
  format: { value: 'FORMAT', choices: ['text', 'json'], help: 'How to print the answer' },
};

/** Without `agents`, for those that are configured. */
export function viewpointOf(invocation: Invocation, agents?: readonly Agent[]): Viewpoint {
  const { host, operands, flags } = invocation;
  const workspace = new Workspace(host);
  const folder = (written: string): string => existingPath(workspace, invocation.cwd, written, 'folder');
  const cwd = folder(flagValue(invocation, 'cwd') ?? '.');
  const target =
    operands[0] === undefined ? undefined : existingPath(workspace, invocation.cwd, operands[0], 'file or folder');
  // A folder stands for any file in it.
  const file = target !== undefined && workspace.isFolder(target) ? child(target, '*') : target;
  const session = sessionFor(workspace, {
    cwd,
    root: gitRootOf(workspace, cwd) ?? cwd,
    model: flagValue(invocation, 'model'),
    profile: flagValue(invocation, 'profile'),
    addDirs: flags.get('add-dir')?.map(folder),
    pluginDirs: flags.get('plugin-dir')?.map(folder),
    namedAgent: flagValue(invocation, 'agent'),
  });
  const launched = (agents ?? configuredAgents(session, file)).map((agent) => ({ agent, session }));
  const viewpoint = { file, launched };
  const { answer: warnings } = withoutFailingAgents(viewpoint, (each) => each.launched.flatMap(missingProfileWarnings));
  for (const warning of warnings) invocation.terminal.warn(inert(`loadout: ${warning}`));
  return viewpoint;
}

/** The answer would look like the profile's, and be that of none. */
function missingProfileWarnings({ agent, session }: Launched): string[] {
  if (session.profile === undefined) return [];
  const { profiles } = agent.launchFacts(session);
  if (!profiles || profiles.includes(session.profile)) return [];
  return [`${agent.title} has no profile ${quote(session.profile)}.${didYouMean(nearMiss(session.profile, profiles))}`];
}
