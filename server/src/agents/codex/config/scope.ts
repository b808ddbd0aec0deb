// Keys that Codex takes from some layers only.
import type { Document, MapNode } from '../../../syntax/tree';

export type LayerRole = 'system' | 'user' | 'profile' | 'project' | 'managed';

/** Removed from a project's file before anything checks them (config-project-scope-ignored). */
export const STRIPPED_FROM_PROJECTS: ReadonlySet<string> = new Set([
  'apps_mcp_product_sku',
  'chatgpt_base_url',
  'experimental_realtime_webrtc_call_base_url',
  'experimental_realtime_ws_base_url',
  'features.respect_system_proxy',
  'model_provider',
  'model_providers',
  'notify',
  'openai_base_url',
  'otel',
  'profile',
  'profiles',
  'responses_api_metadata',
]);

/** Checked like any other key, and then unused (config-project-trusts-itself, layers-project, config-layers). */
const UNUSED_IN: Readonly<Partial<Record<LayerRole, readonly string[]>>> = {
  project: ['projects', 'project_root_markers', 'skills.config'],
  system: ['skills.config'],
};

export function keysIgnoredIn(role: LayerRole): string[] {
  return [...(role === 'project' ? STRIPPED_FROM_PROJECTS : []), ...(UNUSED_IN[role] ?? [])];
}

/** A project's file as Codex merges it. */
export function withoutStrippedKeys(document: Document): Document {
  return document.root?.kind === 'map' ? { ...document, root: strip(document.root, '') } : document;
}

function strip(map: MapNode, prefix: string): MapNode {
  const entries = map.entries
    .filter(({ key }) => !STRIPPED_FROM_PROJECTS.has(prefix + key.value))
    .map(({ key, value }) => ({ key, value: !prefix && value.kind === 'map' ? strip(value, `${key.value}.`) : value }));
  return { ...map, entries };
}
