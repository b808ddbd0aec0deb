import { hoverAt } from '../../server/src/features/authoring/hover';
import { Editor } from '../../server/src/lsp/editor';
import { uriOf } from '../../server/src/lsp/uris';
import { LineIndex } from '../../server/src/syntax/positions';
import { loadoutOn } from '../support/cli';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

export interface Shown {
  where: string;
  /** How its reader takes it. A report is Markdown, but for the agent's own text in it. */
  as: 'text' | 'markdown' | 'report' | 'terminal';
  text: string;
}

const CALLS = [
  { kind: 'command', command: 'deploy now && git status' },
  { kind: 'read', path: 'src/a.ts' },
  { kind: 'edit', path: 'src/a.ts' },
  { kind: 'tool', name: 'mcp__docs__search' },
];
/** In each file. Every one parses it anew. */
const MAX_COMPLETIONS = 25;
const WHOLE_FILE = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };

const NEVER_SHOWN = new Set(['id', 'action', 'startHere', 'uri', 'arguments']);

function stringsIn(value): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => (NEVER_SHOWN.has(key) ? [] : stringsIn(inner)));
}

/** All that the editor shows while each of `opened` is the active file, with the cursor wherever `at` matches. Edits are left out: they go into the file. */
export async function shownInEditor(
  files,
  opened: string[],
  { folders = ['/repo'], trusted = true, at = /[^]/g } = {},
) {
  const host = memoryHost(files);
  const server = await startServer(host, { folders, options: { trusted } });
  const editor = new Editor(host, folders, { trusted });
  const shown = new Map<string, Shown>();
  const add = (where, value, as: Shown['as'] = 'text') => {
    for (const text of stringsIn(value)) shown.set(`${as}:${text}`, { where, as, text });
  };
  for (const path of opened) {
    const [uri, text] = [uriOf(path), editor.workspace.text(path) ?? ''];
    const textDocument = { uri };
    await server.type(path, text);
    await server.diagnostics();
    for (const view of ['instructions', 'skills', 'setup'])
      add(`${view} view`, await server.request('loadout/rows', { view, uri }));
    const reports = ['instructions', 'merged', 'listing', 'compare'].map((report) => ({ report }));
    for (const params of [...reports, ...CALLS.map((call) => ({ report: 'explain', call }))])
      add(`${params.report} report`, (await server.request('loadout/report', { ...params, uri })).text, 'report');
    for (const method of ['annotations', 'status', 'launchOptions', 'templates'])
      add(method, await server.request(`loadout/${method}`, { uri }));
    for (const method of ['codeLens', 'documentSymbol', 'documentLink'])
      add(`${method} in ${path}`, await server.request(`textDocument/${method}`, { textDocument }));
    const context = { diagnostics: [] };
    const actions = await server.request('textDocument/codeAction', { textDocument, range: WHOLE_FILE, context });
    for (const { title } of actions) add(`code action in ${path}`, title);
    const subject = editor.subjectAt(path);
    const offsets = [...text.matchAll(at)].map(({ index }) => index);
    for (const offset of offsets) add(`hover in ${path}`, hoverAt(subject, offset)?.markdown, 'markdown');
    for (const offset of offsets.filter((_, index) => index % Math.ceil(offsets.length / MAX_COMPLETIONS) === 0)) {
      const position = new LineIndex(text).positionAt(offset);
      const completions = await server.request('textDocument/completion', { textDocument, position });
      for (const { label, detail, documentation } of completions) {
        add(`completion in ${path}`, [label, detail]);
        add(`completion in ${path}`, documentation?.value, 'markdown');
      }
    }
  }
  for (const { method, params } of server.log) add(`${method} ${params?.uri ?? ''}`, params);
  return [...shown.values()];
}

/** The output of every command, in every format. */
export async function shownInTerminal(files): Promise<Shown[]> {
  const questions = [
    ...['instructions', 'instructions --merged', 'skills', 'skills --listing', 'setup', 'compare'].map((line) =>
      line.split(' '),
    ),
    ...CALLS.map(({ kind, ...rest }) => ['explain', `--${kind}`, ...Object.values(rest)]),
  ];
  const lines = [
    ...['text', 'json', 'sarif', 'github'].map((format) => ['check', '--user', '--hints', '--format', format]),
    ['check', '--fix', '--dry-run'],
    ...questions.flatMap((args) => [args, [...args, '--format', 'json']]),
  ];
  const host = memoryHost(files);
  const shown: Shown[] = [];
  for (const args of lines) {
    const { status, stdout, stderr } = await loadoutOn(host, '/repo', ...args);
    if (status === 2) throw new Error(`loadout ${args.join(' ')}: ${stderr}`);
    shown.push({ where: `loadout ${args.join(' ')}`, as: 'terminal', text: stdout + stderr });
  }
  return shown;
}

/** Each match once, with where it was first seen and the text around it. */
export function sightings(shown: Shown[], pattern: RegExp): string[] {
  const seen = new Map<string, string>();
  for (const { where, text } of shown) {
    for (const { 0: match, index } of text.matchAll(new RegExp(pattern, `g${pattern.flags}`))) {
      const around = text.slice(Math.max(0, index - 90), index + match.length + 20);
      if (!seen.has(match)) seen.set(match, `${where}: ${JSON.stringify(around)}`);
    }
  }
  return [...seen.values()];
}
