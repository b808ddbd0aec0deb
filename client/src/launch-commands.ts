import * as vscode from 'vscode';
import type { LaunchChoice, LaunchOptions, Row } from '../../server/src/protocol';
import type { ActiveFile } from './active-file';
import { escapeIcons } from './plain-text';
import { pickWhileTyping } from './quick-pick';
import type { Server } from './server';

type AgentOptions = LaunchOptions['agents'][number];

interface ValueItem extends vscode.QuickPickItem {
  /** Undefined goes back to the agent's own configuration. */
  value: string | undefined;
}

/** Commands that change how the agents are taken to be started: folder, model and profile. */
export function registerLaunchCommands(server: Server, activeFile: ActiveFile): vscode.Disposable {
  /** Asks for a change to the choice of the workspace folder that holds `uri`, and remembers it. */
  const revise = async (
    uri: vscode.Uri | undefined,
    ask: (options: LaunchOptions, choice: LaunchChoice) => Promise<LaunchChoice | undefined> | LaunchChoice,
  ): Promise<void> => {
    const options = await server.request('loadout/launchOptions', { uri: uri?.toString() });
    if (!options) return;
    const choice = server.choices[options.workspaceFolder] ?? {};
    const change = await ask(options, choice);
    if (change) await server.setChoices({ ...server.choices, [options.workspaceFolder]: { ...choice, ...change } });
  };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('loadout.pickStartFolder', () => revise(activeFile.uri, pickStartFolder)),
    vscode.commands.registerCommand('loadout.pickModel', (from?: string | Row) =>
      revise(activeFile.uri, (options, choice) => pickModel(options, choice, agentOf(from))),
    ),
    vscode.commands.registerCommand('loadout.pickProfile', (from?: string | Row) =>
      revise(activeFile.uri, (options, choice) => pickProfile(options, choice, agentOf(from))),
    ),
    vscode.commands.registerCommand('loadout.startHere', async (target?: vscode.Uri | Row) => {
      const folder = target instanceof vscode.Uri ? target : target?.startHere && vscode.Uri.file(target.startHere);
      if (!folder) return;
      await revise(folder, () => ({ startFolder: folder.toString() }));
      await vscode.commands.executeCommand('loadout.instructions.focus');
    }),
  );
}

/** A click on a row passes the agent's id, and a button passes the row above that one. */
function agentOf(from: string | Row | undefined): string | undefined {
  if (typeof from !== 'object') return from;
  return from.children?.flatMap(({ action }) => (action && 'agent' in action ? action.agent : []))[0];
}

async function pickStartFolder(options: LaunchOptions): Promise<LaunchChoice | undefined> {
  const picked = await vscode.window.showQuickPick(
    options.startFolders.map(({ uri, label, current }) => valueItem(label, uri, current)),
    {
      title: 'Start Folder',
      placeHolder: 'Where do you start the agent? For any other folder, use Start Here in the Explorer.',
    },
  );
  return picked && { startFolder: picked.value };
}

async function pickModel(options: LaunchOptions, choice: LaunchChoice, id?: string): Promise<LaunchChoice | undefined> {
  const agent = await pickAgent(options.agents, id);
  if (!agent) return undefined;
  const chosen = choice.models?.[agent.id];
  const models = [...new Set(chosen ? [...agent.models, chosen] : agent.models)];
  const known = [
    { ...valueItem('As configured', undefined, !chosen), description: chosen ? undefined : escapeIcons(agent.model) },
    ...models.map((model) => valueItem(model, model, model === chosen)),
  ];
  const picked = await pickWhileTyping(`${agent.title} Model`, 'Pick a model, or type its id', (typed) =>
    typed === '' || models.includes(typed)
      ? known
      : [...known, { ...valueItem(typed, typed, false), alwaysShow: true }],
  );
  return picked && { models: withValue(choice.models, agent.id, picked.value) };
}

async function pickProfile(
  options: LaunchOptions,
  choice: LaunchChoice,
  id?: string,
): Promise<LaunchChoice | undefined> {
  const agent = await pickAgent(
    options.agents.filter(({ profiles }) => profiles),
    id,
  );
  if (!agent) return undefined;
  const names = agent.profiles ?? [];
  const profiles = names.map((profile) => valueItem(profile, profile, profile === agent.profile));
  if (agent.profile && !names.includes(agent.profile))
    profiles.push({ ...valueItem(agent.profile, agent.profile, true), description: 'its file is gone' });
  const picked = await vscode.window.showQuickPick([valueItem('No profile', undefined, !agent.profile), ...profiles], {
    title: `${agent.title} Profile`,
    placeHolder:
      names.length > 0
        ? 'Which --profile do you start it with?'
        : `You have no profiles. Each is a file NAME.config.toml in ${agent.title}'s home folder.`,
  });
  return picked && { profiles: withValue(choice.profiles, agent.id, picked.value) };
}

async function pickAgent(agents: AgentOptions[], id?: string): Promise<AgentOptions | undefined> {
  const only = agents.length === 1 ? agents[0] : agents.find((agent) => agent.id === id);
  if (only) return only;
  const placeHolder = agents.length === 0 ? 'No agent in this workspace has that choice' : 'For which agent?';
  const items = agents.map((agent) => ({ label: agent.title, agent }));
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.agent;
}

function valueItem(label: string, value: string | undefined, current: boolean): ValueItem {
  return { label: escapeIcons(label), value, iconPath: new vscode.ThemeIcon(current ? 'check' : 'blank') };
}

function withValue(
  values: Record<string, string> = {},
  agent: string,
  value: string | undefined,
): Record<string, string> {
  const others = Object.entries(values).filter(([id]) => id !== agent);
  return Object.fromEntries(value === undefined ? others : [...others, [agent, value]]);
}
