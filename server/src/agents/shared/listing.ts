// What the two skill listings have in common, once each agent's rules have been applied.
import type { Scope, Skill } from '../../model/loadout';
import { count, formatNumber, quote, series } from '../../model/wording';
import { lineAt, type Span } from '../../syntax/span';
import type { Node } from '../../syntax/tree';

export const BUILT_IN_ORIGIN = 'Built in';

const ORIGINS: Record<Scope, string> = {
  managed: 'Managed',
  user: 'Personal',
  project: 'Project',
  local: 'Project',
  plugin: 'Plugin',
};

export function originOf(scope: Scope, plugin?: string): string {
  return plugin === undefined ? ORIGINS[scope] : `${ORIGINS.plugin} ${plugin}`;
}

const MAX_NAMED = 3;

/** `"a", "b", "c" and 4 more` */
export function someNames(skills: readonly { readonly name: string }[]): string {
  const named = skills.slice(0, MAX_NAMED).map(({ name }) => quote(name));
  const rest = skills.length - named.length;
  return series(rest > 0 ? [...named, `${formatNumber(rest)} more`] : named, 'and');
}

interface Overflow {
  /** Those that compete for the budget. */
  readonly skills: readonly Skill[];
  readonly excess: number;
  readonly unit: string;
  /** The way to keep a skill for manual use only. */
  readonly howToHide: string;
  /** The setting that removes built-in skills, and what it frees. */
  readonly builtIns: { readonly setting: string; readonly frees: number };
}

/** The ways to take enough out of a listing, each sufficient by itself. */
export function removalRemedies({ skills, excess, unit, howToHide, builtIns }: Overflow): string[] {
  const own = skills.filter(({ builtIn }) => !builtIn).sort((a, b) => b.demand - a.demand);
  const remedies: string[] = [];
  let freed = 0;
  const largest = own.slice(0, own.findIndex(({ demand }) => (freed += demand) >= excess) + 1);
  if (largest.length > 0) {
    const which = largest.length === 1 ? 'the largest skill' : `the ${formatNumber(largest.length)} largest skills`;
    remedies.push(`Hide ${which} (${someNames(largest)}) with ${howToHide}, which frees ${count(freed, unit)}.`);
  }
  const byOrigin = new Map<string, number>();
  for (const { origin, demand } of own) byOrigin.set(origin, (byOrigin.get(origin) ?? 0) + demand);
  for (const [origin, demand] of byOrigin) {
    if (demand >= excess && origin.startsWith(ORIGINS.plugin))
      remedies.push(
        `Disable the plugin ${quote(origin.slice(ORIGINS.plugin.length + 1))}, which frees ${count(demand, unit)}.`,
      );
  }
  if (builtIns.frees >= excess) remedies.push(`Set ${builtIns.setting}, which frees ${count(builtIns.frees, unit)}.`);
  return remedies;
}

const DOUBLE_QUOTED = /\\(?:x..|u....|U........|[^])|\S/gu;
const SINGLE_QUOTED = /''|\S/gu;
const UNQUOTED = /\S/gu;
const ESCAPED_SPACE = /^\\[\snrtNLP_]$/;

/** The part of a YAML scalar that follows `kept`, the start of its value. Agents respace it, so only ink is counted. */
export function spanAfter(text: string, node: Node, kept: string): Span {
  const style = node.kind === 'string' ? node.style : 'plain';
  const start = style === 'block' ? lineAt(text, node.start).end : node.start + Number(style === 'quoted');
  const end = node.end - Number(style === 'quoted');
  const pattern = style !== 'quoted' ? UNQUOTED : text[node.start] === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED;
  let left = kept.match(UNQUOTED)?.length ?? 0;
  for (const { 0: character, index } of text.slice(start, end).matchAll(pattern)) {
    if (!ESCAPED_SPACE.test(character) && left-- === 0) return { start: start + index, end };
  }
  return { start: end, end };
}
