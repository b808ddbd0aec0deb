// Which settings files may set what.
import type { Scope } from '../../../model/loadout';
import { entriesOf, type Entry, type Node } from '../../../syntax/tree';

interface Limit {
  readonly scopes: readonly Scope[];
  /** A clause. */
  readonly reason: string;
}

const MANAGED: Limit = { scopes: ['managed'], reason: 'it counts only in managed settings' };
const PERSONAL: Limit = {
  scopes: ['user', 'managed'],
  reason: 'it counts only in ~/.claude/settings.json and in managed settings',
};
const UNSHARED: Limit = {
  scopes: ['local', 'user', 'managed'],
  reason: "it does not count in a project's shared settings",
};

function limited(limit: Limit, keys: string): [string, Limit][] {
  return keys
    .trim()
    .split(/\s+/)
    .map((key) => [key, limit]);
}

const LIMITS: ReadonlyMap<string, Limit> = new Map([
  // (settings-managed-key-in-project)
  ...limited(
    MANAGED,
    `allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedHooksOnly allowManagedMcpServersOnly
    allowManagedPermissionRulesOnly allowNestedModelAccessUnderForceLogin allowedChannelPlugins allowedMarketplaces
    allowedProviders attributionProjectPolicy availableModelsMatch blockedMarketplaces channelsEnabled claudeMd
    deniedModels desktopMcpServersListScope disableCommandPluginSources disableSideloadFlags
    disableWindowsBashCommandSplit downloadsMirrorUrl forceLoginGatewayUrl forceRemoteSettingsRefresh
    gatewayInternalNetworks inferenceIdpOidc lockedEffortLevel managedMcpServers managedSourcesBehavior modelPricing
    parentSettingsBehavior pluginRedirects pluginSuggestionMarketplaces pluginTrustMessage policyHelper
    requiredMaximumVersion requiredMinimumVersion strictKnownMarketplaces strictPluginOnlyCustomization
    wslInheritsWindowsSettings permissions.webFetchAllowRulesSkipAsk sandbox.allowManagedExcludedCommandsOnly
    sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly`,
  ),
  ...limited(
    PERSONAL,
    `appendPlugins askUserQuestionTimeout autoMode customHeadersHelper dialogExpiry footerLinksRegexes modelPicker
    pluginConfigs prependPlugins processWrapper skipAutoPermissionPrompt spellcheck sshConfigs sshHostCommands
    vimInsertModeRemaps permissions.denyInsteadOfPrompting sandbox.ripgrep sandbox.filesystem.disabled
    sandbox.network.strictAllowlist`,
  ),
  // (settings-env-in-project)
  ...limited(
    PERSONAL,
    `HOME HOMEDRIVE HOMEPATH USERPROFILE APPDATA LOCALAPPDATA TMP TEMP TMPDIR XDG_CACHE_HOME XDG_CONFIG_HOME
    XDG_DATA_HOME XDG_RUNTIME_DIR XDG_STATE_HOME CLAUDE_CONFIG_DIR CLAUDE_CODE_TMPDIR CLAUDE_CODE_PROCESS_WRAPPER
    CLAUDE_CODE_PLUGIN_CACHE_DIR CLAUDE_CODE_PLUGIN_SEED_DIR CLAUDE_CODE_ENABLE_TELEMETRY
    CLAUDE_CODE_ENHANCED_TELEMETRY_BETA`.replace(/\w+/g, 'env.$&'),
  ),
  ...limited(
    UNSHARED,
    'skipDangerousModePermissionPrompt syncClaudeAiPlugins syncClaudeAiSkills useAutoModeDuringPlan',
  ),
]);

/** Project and local settings cannot select these modes (settings-bypass-in-project). */
const PERSONAL_MODES: ReadonlySet<unknown> = new Set(['bypassPermissions', 'auto']);

/** Where telemetry goes. A project may only switch off what is sent. */
const TELEMETRY_TARGET = /^env\.OTEL_EXPORTER_OTLP_(?:(?:LOGS|METRICS|TRACES)_)?(?:ENDPOINT|HEADERS|PROTOCOL)$/;
const TELEMETRY_SWITCH =
  /^env\.OTEL_(?:(?:LOGS|METRICS|TRACES)_EXPORTER|LOG_(?:USER_PROMPTS|TOOL_DETAILS|TOOL_CONTENT|RAW_API_BODIES))$/;

/** Why a file of this scope cannot set this. `name` joins the keys from the root with dots. */
export function scopeReason(scope: Scope, name: string, node: Node): string | undefined {
  const value = 'value' in node ? node.value : undefined;
  const isPersonal =
    (name === 'permissions.defaultMode' && PERSONAL_MODES.has(value)) ||
    (name === 'enableArtifact' && value === true) ||
    TELEMETRY_TARGET.test(name) ||
    (TELEMETRY_SWITCH.test(name) && !/^(?:none|0|false|no|off)$/i.test(String(value)));
  const limit = isPersonal ? PERSONAL : LIMITS.get(name);
  return limit && !limit.scopes.includes(scope) ? limit.reason : undefined;
}

export interface NamedEntry extends Entry {
  readonly name: string;
}

/** Maps that merge key by key across files, and hold keys with limits of their own. */
const SECTIONS = new Set(['env', 'permissions', 'sandbox', 'sandbox.network', 'sandbox.filesystem', 'skillOverrides']);

/** The settings of a file, with its sections opened. */
export function settingsIn(node: Node | undefined, prefix = ''): NamedEntry[] {
  return entriesOf(node).flatMap((entry) => {
    const name = prefix + entry.key.value;
    const isSection = SECTIONS.has(name) && entry.value.kind === 'map';
    return isSection ? settingsIn(entry.value, `${name}.`) : [{ ...entry, name }];
  });
}
