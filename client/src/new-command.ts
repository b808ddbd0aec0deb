import * as vscode from 'vscode';
import type { TemplateChoice, TemplateOrder } from '../../server/src/protocol';
import type { ActiveFile } from './active-file';
import type { Server } from './server';

/** "New…". A key binding can pass a whole order, and then nothing is asked. */
export function registerNewCommand(server: Server, activeFile: ActiveFile): vscode.Disposable {
  return vscode.commands.registerCommand('loadout.new', async (given?: Partial<TemplateOrder>) => {
    const uri = activeFile.uri?.toString();
    const order = given?.template ? { uri, ...given, template: given.template } : await ask(server, uri);
    if (order) await create(server, order);
  });
}

async function ask(server: Server, uri: string | undefined): Promise<TemplateOrder | undefined> {
  const templates = await server.request('loadout/templates', { uri });
  const template = templates && (await pickTemplate(templates));
  const agents = template && (await pickAgents(template));
  if (!agents) return undefined;
  const order: TemplateOrder = { uri, template: template.id, agents };
  for (const field of ['name', 'target'] as const) {
    const question = template[field];
    if (!question) continue;
    order[field] = await vscode.window.showInputBox({
      title: `New ${template.title}`,
      prompt: question.prompt,
      value: question.fallback,
      ignoreFocusOut: true,
      async validateInput(answer) {
        const outcome = await server.request('loadout/new', { ...order, [field]: answer, dryRun: true });
        return outcome && 'refusal' in outcome ? withoutLinks(outcome.refusal) : undefined;
      },
    });
    if (order[field] === undefined) return undefined;
  }
  return order;
}

async function pickTemplate(templates: TemplateChoice[]): Promise<TemplateChoice | undefined> {
  const items = templates.map((template) => ({
    label: template.title,
    description: template.agents.map(({ title }) => title).join(', '),
    detail: template.summary,
    template,
  }));
  const options = { title: 'New', placeHolder: 'What do you want to add to the project?', matchOnDetail: true };
  return (await vscode.window.showQuickPick(items, options))?.template;
}

/** The project's own agents come first, so that Enter takes them. */
async function pickAgents({ title, agents }: TemplateChoice): Promise<string[] | undefined> {
  if (agents.length === 1) return agents.map(({ id }) => id);
  const isUsual = (some: TemplateChoice['agents']): boolean =>
    agents.every((each) => each.usual === some.includes(each));
  const items = [...agents.map((agent) => [agent]), agents]
    .sort((a, b) => Number(isUsual(b)) - Number(isUsual(a)))
    .map((some) => ({ label: some.map((agent) => agent.title).join(' and '), ids: some.map(({ id }) => id) }));
  return (await vscode.window.showQuickPick(items, { title: `New ${title}`, placeHolder: 'For which agent?' }))?.ids;
}

async function create(server: Server, order: TemplateOrder): Promise<void> {
  const unsaved = new Set(vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty));
  const outcome = await server.request('loadout/new', { ...order, dryRun: false });
  if (!outcome) return server.output.show();
  if ('refusal' in outcome) return void vscode.window.showErrorMessage(withoutLinks(outcome.refusal));

  const notes = outcome.changed.length > 0 ? outcome.notes : ['Nothing to add: it is there already.'];
  for (const uri of outcome.changed) {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    // Saving would also save what the user has typed there.
    if (unsaved.has(document)) notes.push(`Save ${vscode.workspace.asRelativePath(document.uri)} to finish.`);
    else await document.save();
  }
  await vscode.window.showTextDocument(vscode.Uri.parse(outcome.main), { preview: false });
  if (notes.length > 0) void vscode.window.showInformationMessage(withoutLinks(notes.join(' ')));
}

/** Messages can quote a project's text, and VS Code would make `[text](command:…)` in them a link. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}
