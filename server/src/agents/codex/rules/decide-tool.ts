import type { Effect } from '../../../model/effect';
import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, entriesOf, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { configLayers, requirement, requirementsLayers } from '../config/layers';
import { whyNotAllowed } from '../config/servers';
import { spellServer } from '../hooks/matcher';
import { sandboxOf, whyNoQuestion } from './modes';

function decidedBy(setting: Setting, text: string, effect: Effect, reason: string): Verdict {
  return {
    decision: effect,
    reason,
    rules: [{ text, effect, decides: true, path: setting.layer.path, offset: setting.key.start }],
  };
}

export function decideTool(session: Session, name: string): Verdict {
  if (!name.startsWith('mcp__'))
    return { decision: 'default', reason: 'Codex has no rules for its own tools, other than the shell.', rules: [] };
  const layers = configLayers(session);
  const tables = [
    ['mcp_servers'],
    ...[...mergedSettings(layers, 'plugins').keys()].map((plugin) => ['plugins', plugin, 'mcp_servers']),
  ];
  const servers = tables.flatMap((table) =>
    [...mergedSettings(layers, ...table).keys()].map((server) => [...table, server]),
  );
  const prefixOf = (keys: readonly string[]): string => `mcp__${spellServer(keys.at(-1) ?? '')}__`;
  const server = servers.find((keys) => spellServer(name).startsWith(prefixOf(keys)));
  if (!server) {
    return { decision: 'unknown', reason: 'No config.toml that applies here names a server for this tool.', rules: [] };
  }
  const isTool = (candidate: string): boolean => prefixOf(server) + spellServer(candidate) === spellServer(name);
  return verdictOfRequirements(session, server) ?? decideMcpTool(session, server, isTool);
}

/** (explain-required-servers) */
function verdictOfRequirements(session: Session, server: readonly string[]): Verdict | undefined {
  const name = server.at(-1) ?? '';
  const list = strongestSetting(requirementsLayers(session), 'mcp_servers');
  const unknown = (what: string): Verdict => ({
    decision: 'unknown',
    reason: `requirements.toml limits ${what}, which Agent Loadout does not follow.`,
    rules: [],
  });
  if (server[0] === 'plugins')
    return (list ?? requirement(session, 'plugins')) ? unknown('the servers of plugins') : undefined;
  if (!list) return undefined;
  const refusal = whyNotAllowed(session, name, mergedSettings(configLayers(session), ...server));
  if (refusal)
    return {
      ...decidedBy(list, 'mcp_servers', 'deny', `Its server does not start: ${refusal}.`),
      isToolWithheld: true,
    };
  const isPattern = entriesOf(nodeAt(list.value, name, 'identity')).some(({ value }) => value.kind === 'map');
  return isPattern ? unknown('this server by a pattern') : undefined;
}

/** (explain-mcp-tools) */
function decideMcpTool(session: Session, server: readonly string[], isTool: (name: string) => boolean): Verdict {
  const layers = configLayers(session);
  const setting = (...keys: string[]): Setting | undefined => strongestSetting(layers, ...server, ...keys);
  const lists = (list: Setting): boolean => stringsAt(list.value).some(({ value }) => isTool(value));
  const [enabled, only, except] = [setting('enabled'), setting('enabled_tools'), setting('disabled_tools')];
  const withheld = (by: Setting, text: string, reason: string): Verdict => ({
    ...decidedBy(by, text, 'deny', reason),
    isToolWithheld: true,
  });
  if (enabled && booleanAt(enabled.value) === false)
    return withheld(enabled, 'enabled = false', 'Its server is disabled.');
  if (except && lists(except))
    return withheld(except, 'disabled_tools', 'The model is not given this tool: disabled_tools lists it.');
  if (only && !lists(only))
    return withheld(only, 'enabled_tools', 'The model is not given this tool: enabled_tools does not list it.');

  const tool = [...mergedSettings(layers, ...server, 'tools').keys()].find(isTool);
  const approval =
    (tool === undefined ? undefined : setting('tools', tool, 'approval_mode')) ??
    setting('default_tools_approval_mode');
  const mode = stringAt(approval?.value) ?? 'auto';
  const text = `${approval?.key.value} = ${quote(mode)}`;
  const closed = whyNoQuestion(session);
  if (approval && mode === 'approve')
    return decidedBy(approval, text, 'allow', 'Its approval mode lets it run unasked.');
  if (closed && sandboxOf(session).mode === 'danger-full-access') {
    return {
      decision: 'default',
      reason: `It runs unasked: ${closed}, and there is no sandbox.`,
      rules: [],
    };
  }
  if (approval && mode === 'prompt') {
    const verdict = decidedBy(approval, text, 'ask', 'Its approval mode asks every time.');
    return closed
      ? { ...verdict, decision: 'deny', reason: `Its approval mode asks every time, but ${closed}.` }
      : verdict;
  }
  const harmless = mode === 'writes' ? 'read-only' : 'read-only or harmless';
  const reason = `In the approval mode ${quote(mode)} it runs unasked if its server marks it as ${harmless}. Otherwise Codex ${closed ? `refuses it, as ${closed}` : 'asks'}.`;
  return { decision: 'default', reason, rules: [] };
}
