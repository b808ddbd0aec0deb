// Turns what Codex prints about itself into the terms of our data.
import type { Items } from '../lists';
import { isMap } from '../reducing';

/** From `codex features list`. */
export function featureStagesIn(table: string): Items {
  return new Map(
    [...table.matchAll(/^(\S+) +(\S.*?) +(true|false)$/gm)].map(([, name = '', stage = '', isOn]) => {
      if (stage === 'stable') return [name, isOn === 'true' ? 'on' : 'off'];
      return [name, stage === 'under development' ? 'unfinished' : stage];
    }),
  );
}

/** From the JSON schema of the app server, which writes them with a small first letter. */
export function hookEventsIn(schema: string): string[] {
  const { definitions } = JSON.parse(schema) as { definitions?: { HookEventName?: { enum?: string[] } } };
  return (definitions?.HookEventName?.enum ?? []).map((name) => name.charAt(0).toUpperCase() + name.slice(1));
}

/** The keys of a configuration as `a.b.c`. The app server sends those that are not set as null. */
export function keysIn(config: unknown): string[] {
  if (!isMap(config)) return [];
  return Object.entries(config).flatMap(([key, value]) => [key, ...keysIn(value).map((inner) => `${key}.${inner}`)]);
}
