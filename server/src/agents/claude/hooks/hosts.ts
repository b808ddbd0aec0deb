import type { ParsedFile } from '../../../model/agent-file';
import type { Consequence } from '../../../schema/schema';
import { nameOf } from '../../../workspace/paths';
import { describeContents } from '../plugins/contents';
import { componentOf, pluginRootOf, pluginsAt } from '../plugins/root';
import { VOIDS_FILE } from '../settings/consequences';

/** What the hooks are written in. */
export type HookHost = 'settings' | 'plugin' | 'skill' | 'subagent';

/** What is lost with a guard hook that cannot be loaded. */
export const VOIDS_HOST: Readonly<Record<HookHost, Consequence>> = {
  settings: VOIDS_FILE,
  // (plugin-hooks-bad-guard, agent-bad-guard-hook, skill-bad-guard-hook)
  plugin: { severity: 'error', effect: lossOfPlugin },
  subagent: { severity: 'error', effect: 'Claude Code drops this subagent' },
  skill: { severity: 'error', effect: "Claude Code ignores this skill's hooks and its allowed-tools" },
};

export function lossOfPlugin({ session, path }: ParsedFile): string {
  const isInManifest = nameOf(path) === 'plugin.json';
  const root = isInManifest ? pluginRootOf(session, path) : undefined;
  const plugin = root === undefined ? componentOf(session, path)?.plugin : pluginsAt(session, root)[0];
  return `Claude Code loads no part of this plugin${plugin ? describeContents(session, plugin.root) : ''}`;
}

export const SKIPS_ENTRY: Consequence = { severity: 'error', effect: 'Claude Code skips this hook' };
export const SKIPS_HOOKS: Consequence = { severity: 'error', effect: 'Claude Code never runs these hooks' };
export const IGNORES_EVENT: Consequence = { ...SKIPS_HOOKS, severity: 'warning' };
