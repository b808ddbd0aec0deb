import type { CodeLens, Connection } from 'vscode-languageserver/node';
import { AGENTS } from '../agents';
import { linesOf } from '../agents/shared/documents';
import {
  reportWithFailures,
  rowsWithFailures,
  statusWithFailures,
  withoutFailingAgents,
} from '../features/failing-agents';
import { annotationsOf, loadSummaries } from '../features/views/annotations';
import { compareReport } from '../features/views/compare-report';
import { instructionsReport, listingReport, mergedReport } from '../features/views/context-reports';
import { explainReport } from '../features/views/explain-report';
import { findRow, rowsOf } from '../features/views/rows';
import { startFolders } from '../features/views/start-folders';
import { statusOf } from '../features/views/status';
import { type Viewpoint } from '../features/views/viewpoint';
import { displayPath } from '../model/session';
import { visible, visibleLine } from '../model/wording';
import type { Annotations, LaunchOptions, Report, ReportParams, ViewRequests, Row, RowsParams } from '../protocol';
import { resolvePath } from '../workspace/paths';
import type { Editor } from './editor';
import { slicer } from './slices';
import { pathOf, uriOf } from './uris';

/** A larger group comes folded, and its rows are sent when it is opened. */
const MAX_UNFOLDED_ROWS = 60;

type Handlers = {
  [Method in keyof ViewRequests]: (params: ViewRequests[Method]['params']) => ViewRequests[Method]['result'];
};

export function serveViews(connection: Connection, editor: Editor): void {
  const handlers: Handlers = {
    'loadout/rows': (params) => rows(editor, params),
    'loadout/report': (params) => report(editor, params),
    'loadout/annotations': ({ uri }) => annotations(editor, uri),
    'loadout/status': ({ uri }) => statusWithFailures(withoutFailingAgents(editor.viewpointAt(uri), statusOf)),
    'loadout/launchOptions': ({ uri }) =>
      withoutFailingAgents(editor.viewpointAt(uri), (viewpoint) => launchOptions(editor, viewpoint)).answer,
  };
  const inSlices = slicer(editor);
  for (const [method, handler] of Object.entries<(params: never) => unknown>(handlers))
    connection.onRequest(method, (params: never) => inSlices(() => handler(params)));
  connection.onCodeLens(({ textDocument }) => codeLenses(editor, textDocument.uri));
}

function rows(editor: Editor, { view, uri, parent, sort }: RowsParams): Row[] {
  const unfolds = (id: string, size: number): boolean => id === parent || size <= MAX_UNFOLDED_ROWS;
  const all = rowsWithFailures(
    withoutFailingAgents(editor.viewpointAt(uri), (viewpoint) => rowsOf(view, viewpoint, { sort, unfolds })),
  );
  if (parent !== undefined) return findRow(all, parent)?.children?.map(asText) ?? [];
  // An empty answer brings up the view's advice on how to begin.
  return all.some(showsConfiguration) ? all.map(asText) : [];
}

function asText({ label, description, tooltip, children, ...rest }: Row): Row {
  return {
    ...rest,
    label: visibleLine(label),
    description: description && visibleLine(description),
    tooltip: tooltip && visible(tooltip),
    children: children?.map(asText),
  };
}

function showsConfiguration({ action, icon, hasChildren, children }: Row): boolean {
  return action?.kind === 'open' || icon === 'refusal' || (children?.some(showsConfiguration) ?? hasChildren === true);
}

function report(editor: Editor, params: ReportParams): Report {
  const { report: kind, uri, agent } = params;
  if (kind === 'compare') return compareReport(editor.viewpointAt(uri, ...AGENTS.map(({ id }) => id)));
  return reportWithFailures(
    withoutFailingAgents(editor.viewpointAt(uri, agent), (viewpoint) => reportOnEach(viewpoint, params)),
  );
}

function reportOnEach(all: Viewpoint, { report: kind, call }: ReportParams): Report {
  if (kind === 'explain' && call) {
    const cwd = all.launched[0]?.session.cwd ?? '/';
    return explainReport(all, 'path' in call ? { ...call, path: resolvePath(cwd, call.path) } : call);
  }
  if (kind === 'listing') return listingReport(all);
  return kind === 'merged' ? mergedReport(all) : instructionsReport(all);
}

function annotations(editor: Editor, uri: string): Annotations {
  const path = pathOf(uri);
  if (path === undefined) return { dimmed: [], labels: [] };
  const { gauge, cuts, labels } = withoutFailingAgents(editor.viewpointAt(uri), (viewpoint) =>
    annotationsOf(viewpoint, editor.subjectAt(path)),
  ).answer;
  // Reading the text of just any file would make each edit to it count as a change.
  if (!gauge && cuts.length + labels.length === 0) return { dimmed: [], labels: [] };
  const lines = linesOf(editor.workspace, path);
  return {
    version: editor.documents.get(path)?.version,
    gauge: gauge && {
      line: lines.positionAt(gauge.offset).line,
      fill: gauge.fill,
      fate: gauge.fate,
      label: visibleLine(gauge.label),
      details: gauge.details.map(({ heading, entry }) => ({
        heading: visible(heading),
        entry: entry && visible(entry),
      })),
    },
    dimmed: cuts.map(({ span, reason }) => ({ range: lines.rangeOf(span), reason })),
    labels: labels.map(({ offset, text }) => ({ line: lines.positionAt(offset).line, text })),
  };
}

function launchOptions(editor: Editor, { file, launched }: Viewpoint): LaunchOptions | null {
  const session = launched[0]?.session;
  if (!session) return null;
  const { folder, cwd } = editor.homeOf(file);
  const folders = [...new Set([cwd, session.cwd, ...startFolders(session, file, editor.subjects.all())])];
  return {
    workspaceFolder: uriOf(folder),
    startFolders: folders.map((each) => ({
      uri: uriOf(each),
      label: displayPath(session, each),
      current: each === session.cwd,
    })),
    agents: launched.map(({ agent, session: own }) => {
      const { model, models, profiles } = agent.launchFacts(own);
      return {
        id: agent.id,
        title: agent.title,
        model,
        models: [...models],
        profile: own.profile,
        profiles: profiles && [...profiles],
      };
    }),
  };
}

function codeLenses(editor: Editor, uri: string): CodeLens[] {
  const path = pathOf(uri);
  if (path === undefined || editor.settings.codeLens === false || !path.endsWith('.md')) return [];
  const top = { line: 0, character: 0 };
  const summaries = withoutFailingAgents(editor.viewpointAt(uri), (viewpoint) => loadSummaries(viewpoint, path));
  return summaries.answer.map((summary) => ({
    range: { start: top, end: top },
    command: {
      title: visibleLine(summary),
      command: editor.runsCommands ? 'loadout.showInstructions' : '',
      arguments: [uri],
    },
  }));
}
