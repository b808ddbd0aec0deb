// npm run bench -- [FOLDER...] [--peer "claude plugin validate"]
// Prints Markdown. docs/performance.md explains the method.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { activationTime, checkAgainstPeer, measureCommands } from './command-line.mjs';
import * as editing from './editing.mjs';
import { filesToOpen } from './files.mjs';
import { writeLargeWorkspace, writePlugin, writeProject } from './inputs.mjs';
import { environmentWith, figure, inProduct, markdownTable } from './measuring.mjs';

const SKILLS = 2000;

const { values, positionals } = parseArgs({ options: { peer: { type: 'string' } }, allowPositionals: true });
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'loadout-bench-')));
const env = environmentWith(join(scratch, 'home'));
mkdirSync(env.HOME);

const ms = (value) => figure(value, 'ms');
const verdict = (holds) => (holds ? 'yes' : '**no**');
const within = (work, limit, value, unit = 'ms') => [
  work,
  figure(limit, unit),
  figure(value, unit),
  verdict(value <= limit),
];

/** Each input is removed before the next is written. */
async function withGenerated(write, size, measure) {
  const folder = join(scratch, 'input');
  console.error(`${write.name}(${size})`);
  write(folder, size);
  const result = await measure(folder, filesToOpen(folder));
  rmSync(folder, { recursive: true });
  return result;
}

async function everyFeature(folder, files, { runs, requests } = { runs: 3, requests: 200 }) {
  const commands = await measureCommands(folder, files, env, runs);
  const { figures, tails } = await editing.measureEditing(folder, files, env, requests);
  return { figures: new Map([...commands, ...figures]), tails };
}

function peerRow(work, { time, peerTime }) {
  const target = "half the peer's time";
  if (!peerTime) return [work, target, ms(time), 'needs `--peer`'];
  return [
    work,
    target,
    `${ms(time)} against ${ms(peerTime)}: ${(time / peerTime).toFixed(2)}`,
    verdict(time <= peerTime / 2),
  ];
}

async function generatedTables() {
  const plugin = await withGenerated(writePlugin, SKILLS, (folder) => checkAgainstPeer(folder, values.peer, env));
  const { figures: usual, tails } = await withGenerated(writeProject, SKILLS, everyFeature);
  const { figures: tenfold } = await withGenerated(writeProject, 10 * SKILLS, (folder, files) =>
    everyFeature(folder, files, { runs: 1, requests: 40 }),
  );
  const heap = await withGenerated(writeProject, SKILLS / 10, (folder, files) =>
    editing.measureGrowth(folder, files, env, 10_000),
  );
  const large = await withGenerated(writeLargeWorkspace, 100_000, async (folder, files) => {
    const started = await editing.measureStart(folder, files, env);
    await started.server.stop();
    return started;
  });
  const vsix = inProduct('agent-loadout.vsix');
  const growth = [...usual].map(([name, value]) => ({ name, value, ratio: tenfold.get(name) / value }));
  const worst = growth.reduce((most, each) => (each.ratio > most.ratio ? each : most));
  const starts = [usual, tenfold, large.figures].map((figures) => figures.get(editing.FIRST_DIAGNOSTICS));
  const skipsIgnored = !large.seen.diagnosed.some((uri) => /\/(?:dist|node_modules)\//.test(uri));
  const scan = `${ms(large.figures.get(editing.SCAN))}; longest wait ${ms(large.figures.get(editing.LONGEST_WAIT))}; ${large.seen.progress ? 'progress shown' : 'no progress shown'}; ignored folders ${skipsIgnored ? 'skipped' : 'read'}`;
  const targets = [
    ['Work', 'Target', 'Measured', 'Holds'],
    peerRow('`loadout check`, a plugin of 2,000 skills', plugin),
    within('Its peak memory', 150, plugin.memory, 'MB'),
    within(`${editing.FIRST_DIAGNOSTICS}, slowest input`, 250, Math.max(...starts)),
    ...[editing.KEYSTROKE, ...editing.QUICK_ANSWERS].map((name) => within(`${name}, p95`, 10, tails.get(name))),
    [
      'Server start to the end of a scan of 100,000 files',
      ms(1000),
      scan,
      verdict(large.figures.get(editing.SCAN) <= 1000 && skipsIgnored),
    ],
    ['Ten times the input, worst ratio', '12', `${figure(worst.ratio)} (${worst.name})`, verdict(worst.ratio <= 12)],
    [
      'Live heap over 10,000 edits, 200 skills',
      'no growth',
      `${heap.before.toFixed(1)} to ${heap.after.toFixed(1)} MB`,
      verdict(heap.after < heap.before + 1),
    ],
    within('Activation, with a stub for `vscode`', 50, await activationTime(env)),
    existsSync(vsix)
      ? within('The .vsix', 2, statSync(vsix).size / 1e6, 'MB')
      : ['The .vsix', '2 MB', '', 'needs `npm run package`'],
  ];
  const features = growth.map(({ name, value, ratio }) => [
    name,
    figure(value),
    figure(tenfold.get(name)),
    figure(ratio),
  ]);
  return [targets, [['Work (ms)', '2,000 skills', '20,000 skills', 'Ratio'], ...features]];
}

async function tablesFor(folders) {
  const [columns, peerRows] = [[], []];
  for (const folder of folders) {
    console.error(folder);
    if (values.peer)
      peerRows.push(
        peerRow(`\`loadout check\`, ${basename(folder)}`, await checkAgainstPeer(folder, values.peer, env)),
      );
    columns.push(await everyFeature(folder, filesToOpen(folder)));
  }
  const names = new Set(columns.flatMap(({ figures }) => [...figures.keys()]));
  const cell = (name, { figures, tails }) =>
    figure(figures.get(name)) + (tails.has(name) ? ` (${figure(tails.get(name))})` : '');
  const rows = [...names].map((name) => [name, ...columns.map((column) => cell(name, column))]);
  const features = [['Work (ms; p95 in brackets)', ...folders.map((folder) => basename(folder))], ...rows];
  return values.peer ? [[['Work', 'Target', 'Measured', 'Holds'], ...peerRows], features] : [features];
}

try {
  const folders = positionals.map((folder) => realpathSync(resolve(process.env.INIT_CWD ?? '.', folder)));
  const tables = await (folders.length > 0 ? tablesFor(folders) : generatedTables());
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}`;
  console.log(
    [`${machine}.${values.peer ? ` The peer is \`${values.peer}\`.` : ''}`, ...tables.map(markdownTable)].join('\n\n'),
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
