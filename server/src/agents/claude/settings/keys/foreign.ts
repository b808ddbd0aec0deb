import type { ForeignKey } from '../../../../schema/schema';

const inPermissions = (key: string): ForeignKey => ({ reason: `it belongs in "permissions", as "${key}"` });
const inState: ForeignKey = { reason: 'it is kept in ~/.claude.json, and set with /config' };

/** Keys that are retired, or that belong elsewhere. */
export const FOREIGN_KEYS: Readonly<Record<string, ForeignKey>> = {
  // (settings-mcp-servers, settings-unknown-key)
  mcpServers: { reason: 'servers are defined in .mcp.json at the project root, or with "claude mcp add"' },
  ignorePatterns: { reason: 'it is retired; deny the files with "Read(…)" rules in "permissions"' },
  maxSkillDescriptionChars: { reason: 'its name is "skillListingMaxDescChars"', renameTo: 'skillListingMaxDescChars' },
  allowedTools: inPermissions('allow'),
  disallowedTools: inPermissions('deny'),
  allow: inPermissions('allow'),
  ask: inPermissions('ask'),
  deny: inPermissions('deny'),
  defaultMode: inPermissions('defaultMode'),
  permissionMode: inPermissions('defaultMode'),
  additionalDirectories: inPermissions('additionalDirectories'),
  disableBypassPermissionsMode: inPermissions('disableBypassPermissionsMode'),
  autoConnectIde: inState,
  autoInstallIdeExtension: inState,
};
