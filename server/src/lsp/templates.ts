import {
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from 'vscode-languageserver/node';
import { offers, planTemplate, usualAgents } from '../features/templates/plan';
import { type Session, sessionFor } from '../model/session';
import type { ForFile, TemplateChoice, TemplateOrder, TemplateOutcome } from '../protocol';
import { editBetween } from '../syntax/span';
import { isWithin } from '../workspace/paths';
import type { Editor } from './editor';
import { pathOf } from './uris';
import { workspaceEditOf } from './workspace-edit';

export const NEW_FROM_TEMPLATE = 'loadout.newFromTemplate';

export function serveTemplates(connection: Connection, editor: Editor, capabilities: ClientCapabilities): void {
  // A file from elsewhere that happens to be open must not decide where things are written.
  const sessionAt = ({ uri }: ForFile): Session => {
    const path = uri === undefined ? undefined : pathOf(uri);
    const isOpened = path !== undefined && editor.scope.folders.some((folder) => isWithin(folder, path));
    const { cwd, root } = editor.homeOf(isOpened ? path : undefined);
    return sessionFor(editor.workspace, { cwd, root, assumeTrusted: true });
  };

  const choices = (params: ForFile): TemplateChoice[] =>
    offers().map((offer) => {
      const usual = usualAgents(offer, sessionAt(params));
      return {
        ...offer,
        agents: offer.agents.map((agent) => ({ id: agent.id, title: agent.title, usual: usual.includes(agent) })),
      };
    });

  const carryOut = async (order: TemplateOrder): Promise<TemplateOutcome> => {
    if (editor.scope.folders.length === 0) return { refusal: 'Open a folder first: templates are made for a project.' };
    const plan = planTemplate(sessionAt(order), order);
    if ('refusal' in plan) return plan;
    const edits = new Map(plan.changes.map(({ path, before = '', after }) => [path, [editBetween(before, after)]]));
    if (edits.size > 0 && !order.dryRun) {
      const edit = workspaceEditOf(editor, capabilities, { edits });
      if (!edit) return { refusal: 'This editor cannot create files. Use "loadout new" in a terminal.' };
      const { applied } = await connection.workspace.applyEdit({ label: `New ${order.template}`, edit });
      if (!applied) return { refusal: 'The editor did not make the change.' };
    }
    const changed = [...edits.keys()].map((path) => editor.uriOf(path));
    return { changed, main: editor.uriOf(plan.main), notes: [...plan.notes] };
  };

  connection.onRequest('loadout/templates', choices);
  connection.onRequest<TemplateOutcome, unknown>('loadout/new', carryOut);

  // For editors that have no client of ours. Without an argument, it lists the templates.
  connection.onExecuteCommand(async ({ command, arguments: [order] = [] }) => {
    if (command === NEW_FROM_TEMPLATE && order === undefined) return choices({});
    const outcome =
      command === NEW_FROM_TEMPLATE && isOrder(order)
        ? await carryOut(order)
        : { refusal: `Give ${NEW_FROM_TEMPLATE} one argument, such as { "template": "skill", "name": "deploy" }.` };
    if ('refusal' in outcome) throw new ResponseError(LSPErrorCodes.RequestFailed, outcome.refusal);
    if ((order as TemplateOrder).dryRun) return outcome;
    if (capabilities.window?.showDocument?.support)
      await connection.window.showDocument({ uri: outcome.main, takeFocus: true });
    if (outcome.notes.length > 0)
      await connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Info,
        message: outcome.notes.join(' '),
      });
    return outcome;
  });
}

function isOrder(value: unknown): value is TemplateOrder {
  const { template, name = '', target = '', uri = '', agents = [] } = Object(value) as Record<string, unknown>;
  return (
    Array.isArray(agents) && [template, name, target, uri].concat(agents).every((each) => typeof each === 'string')
  );
}
