import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { didYouMean, quote } from '../../../model/wording';
import { replaceValue } from '../../../syntax/edits';
import type { StringNode } from '../../../syntax/tree';
import { fixOf } from '../../shared/fixes';
import type { MatcherTarget } from '../../shared/hooks/events';
import { type Flaw, type MatcherDialect, matchesAny, NAME_ONLY, type Search } from '../../shared/hooks/matcher-faults';

/** Each tool under all the names that match it (hooks-matcher-edit-alias). */
const EDIT_NAMES = ['apply_patch', 'Edit', 'Write'];
const SPAWN_NAMES = ['spawn_agent', 'Agent'];
const NAMESPACED_SPAWN = 'collaborationspawn_agent';
const TOOLS = ['Bash', ...EDIT_NAMES, ...SPAWN_NAMES, NAMESPACED_SPAWN, 'view_image', 'update_plan'];

/** (hooks-matcher-shell-name) */
const SHELL_NAMES = new Set(['shell', 'shell_command', 'exec_command', 'exec', 'local_shell', 'unified_exec']);
const READING_NAMES = new Set(['Read', 'Grep', 'Glob', 'LS']);
const CLAUDE_NAMES = new Set(['WebFetch', 'TodoWrite', 'Skill', 'ExitPlanMode', 'AskUserQuestion']);

export const CODEX_MATCHERS: MatcherDialect = {
  listSyntax: /^[\w|]+$/,
  search: searchRustRegex,
  tools: () => TOOLS,
  absentTool,
  knowsAllTools: false,
  patternFlaw: (part) => (/^\^?Bash\.[*+]\w/.test(part) ? { reason: NAME_ONLY } : serverSpellingFlaw(part)),
};

export function namesOfTool(name: string): readonly string[] {
  return [EDIT_NAMES, SPAWN_NAMES].find((names) => names.includes(name)) ?? [name];
}

function absentTool(name: string): Flaw | undefined {
  if (SHELL_NAMES.has(name)) return { reason: 'in hooks, the shell tool is called "Bash".', meant: 'Bash' };
  if (READING_NAMES.has(name))
    return { reason: `it has no ${name} tool, and reads files through "Bash".`, isHarmless: true };
  if (name === 'Task') return { reason: `subagents are started by ${quote(NAMESPACED_SPAWN)}.`, isHarmless: true };
  if (CLAUDE_NAMES.has(name)) return { reason: `only Claude Code has a ${name} tool.`, isHarmless: true };
  if (name !== 'MultiEdit' && name !== 'NotebookEdit') return undefined;
  return { reason: 'edits match "apply_patch", "Edit" or "Write".', meant: 'apply_patch', isHarmless: true };
}

/** (hooks-matcher-mcp-hyphen) */
export function spellServer(name: string): string {
  return name.replace(/[-.]/g, '_');
}

function serverSpellingFlaw(part: string): Flaw | undefined {
  const meant = part.replace(/(?<=^\^?mcp__)[\w-]+?(?=__|\.\*|$)/, spellServer);
  return meant === part
    ? undefined
    : { reason: `in tool names, a "-" in the server's name becomes "_".${didYouMean(meant)}`, meant };
}

/** Rust's engine takes linear time, so it needs no timeout. */
function searchRustRegex(pattern: string, names: readonly string[]): Search {
  // Loaded on first use, since it compiles a megabyte of WebAssembly.
  const { RRegex } = require('rregex') as typeof import('rregex');
  let regex: InstanceType<typeof RRegex>;
  try {
    regex = new RRegex(pattern);
  } catch (error) {
    const report = error instanceof Error ? error.message : String(error);
    return { error: /^error: (.+)$/m.exec(report)?.[1] ?? 'it is too large' };
  }
  const found = names.filter((name) => regex.isMatch(name));
  regex.free();
  return { found };
}

/** (hooks-matcher-spawn-name) */
export function checkSpawnName(node: StringNode, { document }: ParsedFile, { kind }: MatcherTarget): Problem[] {
  if (kind !== 'tool') return [];
  if (
    !matchesAny(CODEX_MATCHERS, node.value, SPAWN_NAMES) ||
    matchesAny(CODEX_MATCHERS, node.value, [NAMESPACED_SPAWN])
  )
    return [];
  const meant = `${node.value}|${NAMESPACED_SPAWN}`;
  return [
    {
      rule: 'hook-matcher-fragile',
      severity: 'information',
      span: node,
      message: `Codex does not fire this hook for new subagents with its default model: that tool is then called ${quote(NAMESPACED_SPAWN)}.`,
      fixes: fixOf(`Add ${quote(NAMESPACED_SPAWN)}`, replaceValue(document, node, meant)),
    },
  ];
}
