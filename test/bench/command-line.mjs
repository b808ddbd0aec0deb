import { spawnSync } from 'node:child_process';
import { inProduct, median, PROBE, repeated } from './measuring.mjs';

function run(program, args, cwd, env) {
  const start = performance.now();
  const { status, error, output } = spawnSync(program, args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 30,
  });
  const time = performance.now() - start;
  // 1 means that errors were found.
  if (status !== 0 && status !== 1) throw error ?? new Error(`${args.join(' ')} failed: ${String(output[2])}`);
  return { time, printed: String(output[1]), probed: String(output[3]) };
}

export function loadout(args, cwd, env) {
  const { time, probed } = run(process.execPath, [...PROBE, inProduct('dist/cli.js'), ...args], cwd, env);
  return { time, memory: JSON.parse(probed).peak };
}

/** Figures by name. */
export async function measureCommands(folder, files, env, rounds) {
  const file = files.others[0];
  const commands = [
    ['check'],
    ['instructions', file],
    ['skills'],
    ['setup'],
    ['explain', '--command', 'git push'],
    ['compare', file],
  ];
  const figures = new Map();
  for (const args of commands) {
    const runs = await repeated(rounds, () => loadout(args, folder, env));
    figures.set(`\`loadout ${args[0]}\``, median(runs.map(({ time }) => time)));
    if (args[0] === 'check')
      figures.set('`loadout check`, peak memory (MB)', Math.max(...runs.map(({ memory }) => memory)));
  }
  return figures;
}

/** They take turns, so that both meet the same machine. The first round only warms the disk cache. */
export async function checkAgainstPeer(folder, peer, env) {
  const [program, ...args] = peer?.trim().split(/\s+/) ?? [];
  const [, ...rounds] = await repeated(8, () => ({
    ...loadout(['check'], folder, env),
    peerTime: program && run(program, [...args, folder], folder, env).time,
  }));
  return {
    time: median(rounds.map(({ time }) => time)),
    memory: Math.max(...rounds.map(({ memory }) => memory)),
    peerTime: program && median(rounds.map(({ peerTime }) => peerTime)),
  };
}

export async function activationTime(env) {
  const script = inProduct('test/bench/activation.cjs');
  return median(await repeated(5, () => Number.parseFloat(run(process.execPath, [script], undefined, env).printed)));
}
