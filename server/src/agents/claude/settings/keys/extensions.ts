// Skills, hooks, MCP servers and plugins.
import type { Problem } from '../../../../model/finding';
import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import { booleanAt, entriesOf, type MapNode } from '../../../../syntax/tree';
import { lenient } from '../consequences';
import { needing, strings } from './common';

const serverMatch = record(
  {
    serverName: text('The name of a server.'),
    serverCommand: list(text(), 'The exact command and arguments of a server.', { nonEmpty: true, secret: true }),
    serverUrl: text('The URL of a server, where `*` is any text.'),
  },
  undefined,
  { check: checkOneTest },
);

/** (settings-server-match-two-keys) */
function checkOneTest(entry: MapNode): Problem[] {
  const tests = entriesOf(entry).filter(({ key }) => /^server(?:Name|Command|Url)$/.test(key.value));
  const message = 'Claude Code ignores this entry: it takes only one of "serverName", "serverCommand" and "serverUrl".';
  return tests
    .slice(1, 2)
    .map(({ key }) => ({ rule: 'setting-has-no-effect', severity: 'warning', span: key, message }));
}

/** (settings-plugin-without-marketplace) */
function checkPluginIds(plugins: MapNode): Problem[] {
  const message = 'Claude Code turns on no plugin by this name: it must be written as "plugin@marketplace".';
  return entriesOf(plugins)
    .filter(({ key, value }) => !key.value.includes('@') && booleanAt(value) === true)
    .map(({ key }) => ({ rule: 'setting-has-no-effect', severity: 'warning', span: key, message }));
}

export const EXTENSION_KEYS: Fields = {
  // (budget-fraction-invalid)
  skillListingBudgetFraction: number('The share of the context window that the list of skills may take.', {
    above: 0,
    max: 1,
    default: 0.01,
  }),
  skillListingMaxDescChars: number("The length at which a skill's description is cut in that list.", {
    integer: true,
    min: 1,
    default: 1536,
  }),
  disableBundledSkills: boolean('Removes the skills that come with Claude Code, which frees their share of the list.'),
  disableSkillShellExecution: boolean('Keeps the inline shell commands of skills and commands from running.'),
  syncClaudeAiSkills: boolean('Whether the skills of your claude.ai account are downloaded.'),
  syncClaudeAiPlugins: boolean('Whether the plugins of your claude.ai account are downloaded.'),
  strictPluginOnlyCustomization: lenient(
    either(
      [boolean(), list(oneOf(['skills', 'agents', 'hooks', 'mcp']))],
      'What may come only from plugins and managed files. `true` is all four.',
    ),
  ),

  disableAllHooks: boolean('Turns off hooks and the status line.', { guarded: true }),
  allowManagedHooksOnly: boolean('Runs only the hooks of managed settings, and of the plugins that they enable.'),
  allowedHttpHookUrls: strings('The only URLs that HTTP hooks may call, where `*` is any text.'),
  httpHookAllowedEnvVars: strings('The only variables that HTTP hooks may put in their headers.'),

  enableAllProjectMcpServers: boolean("Approves every server of the project's .mcp.json.", { guarded: true }),
  allowedMcpServers: lenient(list(serverMatch, 'The only MCP servers that may be used.')),
  deniedMcpServers: lenient(list(serverMatch, 'MCP servers that may not be used, wherever they are defined.')),
  managedMcpServers: lenient(mapOf(mapOf(anything()), 'Remote MCP servers for every user, by name.', { secret: true })),
  allowManagedMcpServersOnly: boolean('Takes `allowedMcpServers` from managed settings alone.'),
  allowAllClaudeAiMcps: boolean('Loads the connectors of claude.ai even where managed-mcp.json exists.'),
  allowClaudeInChromeWithManagedMcp: boolean('Lets Claude in Chrome run even where managed-mcp.json exists.'),
  disableClaudeAiConnectors: boolean('Leaves out the connectors of your claude.ai account.'),
  desktopMcpServersListScope: lenient(text("Where the lists of MCP servers apply to the desktop app's own servers.")),
  channelsEnabled: boolean('Lets MCP servers push messages into a session.'),
  allowedChannelPlugins: list(
    needing({ marketplace: text('The name of its marketplace.'), plugin: text('The name of the plugin.') }),
    'The only plugins that may push messages into a session.',
  ),

  enabledPlugins: mapOf(
    either([boolean(), list(text())], 'Only `true` turns the plugin on.'),
    'Which plugins are on, by `plugin@marketplace`.',
    { guarded: true, check: checkPluginIds },
  ),
  pluginConfigs: mapOf(
    record(
      {
        options: mapOf(either([text(), number(), boolean(), list(text())]), "The values of the plugin's `userConfig`."),
      },
      undefined,
      { others: anything() },
    ),
    'The options of plugins, by `plugin@marketplace`.',
    { secret: true },
  ),
  prependPlugins: lenient(strings('Plugins whose hooks run first, in this order.')),
  appendPlugins: lenient(strings('Plugins whose hooks run last, in this order.')),
  pluginRedirects: lenient(mapOf(text(), 'For a `plugin@marketplace` that has moved, its new id.')),
  pluginSuggestionMarketplaces: strings('The marketplaces whose plugins Claude Code may suggest.'),
  pluginTrustMessage: text('Your own words below the warning that comes before a plugin is installed.'),
  disableCommandPluginSources: boolean('Refuses plugins that are produced by running a command.'),
  disableSideloadFlags: boolean('Refuses flags that load extensions for one run, such as `--plugin-dir`.'),
};
