import { describe, expect } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { codex } from '../../server/src/agents/codex';
import { setupOf } from '../../server/src/features/setup';
import { findingsIn } from '../support/fixture';
import { recordedCases, sessionOfCase, testCases, workspaceOfCase } from './recorded';

function namesInSetup(agent, session, kind, isWanted = (item) => item.status === 'loaded') {
  const items = setupOf(agent, session);
  return items.flatMap((item) => (item.kind === kind && isWanted(item) ? [item.name] : [])).sort();
}

describe("Claude Code's setup", () => {
  const turns = ['claude-validation', 'claude-skills', 'claude-plugins-more']
    .flatMap(recordedCases)
    .filter(({ command, files, args = [] }) => !command && /mcp|plugin/i.test(JSON.stringify([files, args])));
  testCases(turns, (recorded) => {
    // The recordings are of print mode, which asks for no approval, and lists a server that /mcp has switched off.
    const approved = sessionOfCase(recorded, { assumeTrusted: true });
    const isReported = ({ status, reason }) => status === 'loaded' || reason === 'switched off in /mcp';
    expect(namesInSetup(claude, approved, 'mcp-server', isReported)).toEqual(
      (recorded.observed.mcpServers ?? []).toSorted(),
    );
    expect(namesInSetup(claude, sessionOfCase(recorded), 'plugin')).toEqual(
      (recorded.observed.plugins ?? []).toSorted(),
    );
  });
});

describe("Codex's setup", () => {
  const installs = ['codex-validation', 'codex-plugins-more']
    .flatMap(recordedCases)
    .filter(({ command }) => command?.includes('--install'));
  testCases(installs, (recorded) => {
    const { plugins = [], mcpServers = [] } = JSON.parse(recorded.observed.stdout);
    const installed = plugins.filter(({ error }) => !error).map(({ id }) => id);
    const session = sessionOfCase(afterInstalling(recorded, installed));
    expect(namesInSetup(codex, session, 'plugin')).toEqual(installed.toSorted());
    // Codex lists a server with a space in its name, but never starts it.
    const started = mcpServers.filter(({ name, disabled }) => !disabled && !name.includes(' '));
    // A name that config.toml takes over is still reported.
    const isReported = ({ scope, status, reason }) =>
      scope === 'plugin' && (status === 'loaded' || reason.endsWith('config.toml'));
    expect([...new Set(namesInSetup(codex, session, 'mcp-server', isReported))]).toEqual(
      started.map(({ name }) => name).sort(),
    );

    const refusals = findingsIn(workspaceOfCase(recorded), { agent: 'codex' }).filter(({ message }) =>
      /^Codex (cannot install|never reads this file: a plugin's manifest)/.test(message),
    );
    const refused = refusals.filter(
      ({ rule, path }) => rule !== 'plugin-manifest-conflict' || !path.endsWith('marketplace.json'),
    );
    expect(refused).toHaveLength(plugins.length - installed.length);
  });
});

/** What `codex plugin add` leaves behind. Each recorded plugin lies in a folder of its name. */
function afterInstalling(recorded, ids: string[]) {
  const files = { ...recorded.files };
  const config = '/home/user/.codex/config.toml';
  for (const id of ids) {
    const [name, marketplace] = id.split('@');
    const copy = `/home/user/.codex/plugins/cache/${marketplace}/${name}/local`;
    const own = Object.entries(recorded.files).flatMap(([path, content]) => {
      const rest = new RegExp(`^/repo(?:/plugins)?/${name}(/.*)`).exec(path)?.[1];
      return rest ? [[copy + rest, content]] : [];
    });
    if (!own.some(([path]) => path.endsWith('plugin.json')))
      own.push([`${copy}/.codex-plugin/plugin.json`, JSON.stringify({ name })]);
    Object.assign(files, Object.fromEntries(own), { [config]: `${files[config] ?? ''}\n[plugins."${id}"]\n` });
  }
  return { ...recorded, files };
}
