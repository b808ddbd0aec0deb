// What a user does in the editor, timed from the client's end of the connection.
import { setTimeout as pause } from 'node:timers/promises';
import { median, p95, repeated, timed } from './measuring.mjs';
import { startServer, uriOf } from './server-process.mjs';

export const FIRST_DIAGNOSTICS = "Server start to the open file's diagnostics";
export const SCAN = "Server start to every file's diagnostics";
export const LONGEST_WAIT = 'Longest wait for a request meanwhile';
export const KEYSTROKE = 'Keystroke in a description, to diagnostics and gutter';
export const QUICK_ANSWERS = [
  'Keystroke in an instruction file',
  'Keystroke in settings.json',
  'Keystroke in config.toml',
  'Completion',
  'Hover',
  'Instructions tree for another file',
  'Skills tree for another file',
];

const TYPED = 'and then check the result ';

function positionAfter(text, pattern) {
  const match = pattern.exec(text);
  const lines = text.slice(0, match ? match.index + match[0].length : 0).split('\n');
  return { line: lines.length - 1, character: lines.at(-1).length };
}

/** Each call is one keystroke. A phrase is typed letter by letter, and then deleted likewise. */
function typist(server, document, after) {
  const { line, character } = positionAfter(document.text, after);
  const at = (column) => ({ line, character: character + column });
  let keystrokes = 0;
  return async () => {
    const step = keystrokes++ % (2 * TYPED.length);
    const left = 2 * TYPED.length - step;
    await (step < TYPED.length
      ? document.edit(at(step), at(step), TYPED[step])
      : document.edit(at(left - 1), at(left), ''));
    await server.request('loadout/annotations', { uri: document.uri });
  };
}

const IN_DESCRIPTION = /^description: (?:[>|]\S*\s+|["'])?/m;

/** What the extension asks for after each change, with the Instructions and Skills views open. */
function refreshViews(server, uri) {
  return Promise.all([
    server.request('loadout/status', { uri }),
    ...['instructions', 'skills'].map((view) => server.request('loadout/rows', { view, uri })),
  ]);
}

/** Hovers again and again while `work` lasts. */
async function longestWaitDuring(work, server, uri) {
  let isDone = false;
  let longest = 0;
  const ending = work.finally(() => (isDone = true));
  const params = { textDocument: { uri }, position: { line: 1, character: 1 } };
  while (!isDone) {
    longest = Math.max(longest, await timed(() => server.request('textDocument/hover', params)));
    await pause(10);
  }
  await ending;
  return longest;
}

/** Leaves the server running. */
export async function measureStart(folder, files, env) {
  const path = files.skill ?? files.instructions ?? files.others[0];
  const firsts = await repeated(4, async () => {
    const start = performance.now();
    const server = await startServer(folder, env);
    await server.open(path);
    const time = performance.now() - start;
    await server.stop();
    return time;
  });
  const start = performance.now();
  const server = await startServer(folder, env);
  const seen = { progress: false, diagnosed: [] };
  server.events.on('$/progress', () => (seen.progress = true));
  server.events.on('textDocument/publishDiagnostics', ({ uri }) => seen.diagnosed.push(uri));
  const document = await server.open(path);
  firsts.push(performance.now() - start);
  const figures = new Map([[FIRST_DIAGNOSTICS, median(firsts)]]);
  const note = (name) => () => figures.set(name, performance.now() - start);
  const { uri } = document;
  const views = Promise.all([server.request('loadout/annotations', { uri }), refreshViews(server, uri)]);
  figures.set('Server start to the gutter and the views').set(SCAN);
  const work = [
    views.then(note('Server start to the gutter and the views')),
    server.request('loadout/settled').then(note(SCAN)),
  ];
  figures.set(LONGEST_WAIT, await longestWaitDuring(Promise.all(work), server, uri));
  return { server, document, figures, seen };
}

/** Figures by name. A repeated request has its median there, and its 95th percentile in `tails`. */
export async function measureEditing(folder, files, env, rounds) {
  const { server, document, figures } = await measureStart(folder, files, env);
  const { uri } = document;
  const tails = new Map();
  const summarise = (name, times) => {
    figures.set(name, median(times));
    tails.set(name, p95(times));
  };
  const note = async (name, action, times = rounds) =>
    summarise(name, await repeated(times, (round) => timed(() => action(round))));
  const ask = (method, { uri: own, text }, after, more) => {
    const position = positionAfter(text, after);
    const params = { textDocument: { uri: own }, position, range: { start: position, end: position }, ...more };
    return () => server.request(`textDocument/${method}`, params);
  };
  const other = (round) => uriOf(files.others[Math.floor((round * files.others.length) / rounds)]);

  if (files.skill) {
    const type = typist(server, document, IN_DESCRIPTION);
    const times = await repeated(rounds, async () => [await timed(type), await timed(() => refreshViews(server, uri))]);
    summarise(
      KEYSTROKE,
      times.map(([keystroke]) => keystroke),
    );
    summarise(
      'Then the status bar and both trees',
      times.map(([, views]) => views),
    );
    figures.set('Longest wait for a request once typing pauses', await longestWaitDuring(pause(600), server, uri));
  }
  await note('Completion', ask('completion', document, /^name: .*\n/m));
  await note('Hover', ask('hover', document, /^desc/m));
  await note('Definition', ask('definition', document, /^name: ./m));
  await note('Document links', ask('documentLink', document, /^/));
  await note('Quick fixes', ask('codeAction', document, /^desc/m, { context: { diagnostics: [] } }));
  await note('Status bar and both trees, on a first visit to a file', (round) => refreshViews(server, other(round)));
  for (const view of ['Instructions', 'Skills', 'Setup'])
    await note(`${view} tree for another file`, (round) =>
      server.request('loadout/rows', { view: view.toLowerCase(), uri: other(round) }),
    );
  await note('Status bar for another file', (round) => server.request('loadout/status', { uri: other(round) }));
  const reports = {
    instructions: 'Effective instructions',
    listing: 'Skill listing',
    compare: 'Comparison',
    explain: 'Explanation',
  };
  const call = { kind: 'command', command: 'git push' };
  for (const [report, name] of Object.entries(reports))
    await note(
      `${name}, as a document`,
      (round) => server.request('loadout/report', { report, call, uri: other(round) }),
      9,
    );
  if (files.skill) {
    await note('References to a skill, the first time', ask('references', document, /^name: ./m, { context: {} }), 1);
    await note('Rename a skill', ask('rename', document, /^name: ./m, { newName: 'renamed' }), 5);
  }
  const places = [
    ['an instruction file', files.instructions, /\n/],
    ['settings.json', files.settings, /"(?:allow|deny)": \[\s*"\w+\(/],
    ['config.toml', files.config, / = "/],
  ];
  for (const [name, path, after] of places.filter(([, path]) => path)) {
    const opened = path === files.instructions && !files.skill ? document : await server.open(path);
    if (path === files.instructions) await note('CodeLens', ask('codeLens', opened, /^/));
    if (path === files.config) await note('Outline', ask('documentSymbol', opened, /^/));
    await note(`Keystroke in ${name}`, typist(server, opened, after));
  }
  await server.request('loadout/settled');
  const { peak, heap } = await server.memory();
  await server.stop();
  figures.set('Server, peak memory (MB)', peak).set('Server, live heap (MB)', heap);
  return { figures, tails };
}

/** The live heap in MB, once the code is warm and again after `edits` more keystrokes. */
export async function measureGrowth(folder, files, env, edits) {
  const server = await startServer(folder, env);
  const type = typist(server, await server.open(files.skill), IN_DESCRIPTION);
  const heapAfter = async (keystrokes) => {
    for (let done = 0; done < keystrokes; done += 500) {
      await server.request('loadout/settled');
      await repeated(500, type);
    }
    return (await server.memory()).heap;
  };
  const heaps = { before: await heapAfter(1500), after: await heapAfter(edits) };
  await server.stop();
  return heaps;
}
