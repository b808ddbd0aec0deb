// The invariants of docs/architecture.md that imports can show.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const sources = ['server/src', 'client/src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, text: readFileSync(path, 'utf8') })),
);

const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:^(?:import|export|\})[^'\n]* from |\bimport\(|\brequire\()'([^']+)'/gm)].map(([, target]) => ({
    from: path,
    to: target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
  })),
);

const offenders = (isForbidden) => imports.filter(isForbidden).map(({ from, to }) => `${from} imports ${to}`);
const layerOf = (path) => /^server\/src\/([^/.]+)/.exec(path)?.[1];

const LAYERS = ['workspace', 'syntax', 'model', 'schema', 'agents', 'features', 'protocol', 'lsp', 'cli'];

test('imports point one way', () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(
    offenders(({ from, to }) => layerOf(from) && LAYERS.indexOf(layerOf(to)) > LAYERS.indexOf(layerOf(from))),
  ).toEqual([]);
});

test('the client takes only the protocol from the server', () => {
  expect(offenders(({ from, to }) => from.startsWith('client/') && layerOf(to) && layerOf(to) !== 'protocol')).toEqual(
    [],
  );
});

test('only the protocol layer knows LSP', () => {
  expect(
    offenders(
      ({ from, to }) => to.startsWith('vscode') && layerOf(from) && !['lsp', 'protocol'].includes(layerOf(from)),
    ),
  ).toEqual([]);
});

test('agents do not import each other, and features name none', () => {
  const agentOf = (path) => /^server\/src\/agents\/(?!shared|agent$|agent\.ts|index)([^/]+)/.exec(path)?.[1];
  expect(
    offenders(({ from, to }) => agentOf(to) && agentOf(to) !== agentOf(from) && from !== 'server/src/agents/index.ts'),
  ).toEqual([]);
});

test('only the adapters touch the disk or the environment', () => {
  const isAdapter = (path) => path.startsWith('server/src/workspace/node-');
  expect(offenders(({ from, to }) => /^node:(fs|os)/.test(to) && layerOf(from) && !isAdapter(from))).toEqual([]);
  const readers = sources.filter(
    ({ path, text }) => layerOf(path) && !isAdapter(path) && /\bprocess\.(env|platform|cwd)\b/.test(text),
  );
  expect(readers.map(({ path }) => path)).toEqual([]);
});

test('nothing can run a program or reach the network', () => {
  expect(offenders(({ to }) => /^(node:)?(child_process|net|https?|http2|dgram|dns|tls)$/.test(to))).toEqual([]);
});
