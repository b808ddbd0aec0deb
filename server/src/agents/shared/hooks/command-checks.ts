import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { formatNumber } from '../../../model/wording';
import { replaceValue } from '../../../syntax/edits';
import type { ShellExpansion, ShellScript } from '../../../syntax/shell';
import { type NumberNode, spanInString, type StringNode } from '../../../syntax/tree';
import { fixOf } from '../fixes';
import { scriptCallsIn } from './script-calls';
import { rewriting, type Script } from './script-checks';

/** Variables that guides and models made up. The event arrives on stdin only (hook-file-path-variable). */
const INPUT_FIELDS: readonly (readonly [RegExp, string])[] = [
  [/^CLAUDE_(?:TOOL_INPUT_)?FILE(?:_?PATHS?)?$|^TOOL_INPUT_(?:FILE_PATH|file_path)$/, '.tool_input.file_path'],
  [/^(?:CLAUDE_|CODEX_)?TOOL_INPUT(?:_\w+)?$/, '.tool_input'],
  [/^(?:CLAUDE_|CODEX_)?TOOL_NAME$/, '.tool_name'],
  [/^(?:CLAUDE_|CODEX_)?TOOL_(?:OUTPUT|RESULT|RESPONSE)$/, '.tool_response'],
  [/^CLAUDE_(?:USER_)?PROMPT$/, '.prompt'],
  [/^CLAUDE_NOTIFICATION$/, '.message'],
  [/^CLAUDE_SESSION_ID$/, '.session_id'],
];

export interface UnsetFolder {
  /** Follows the colon, and ends the sentence. */
  readonly reason: string;
  /** The expansion to write instead. */
  readonly meant?: string;
}

export function scriptsIn(node: StringNode, script: ShellScript): Script[] {
  return scriptCallsIn(node.value, script).map((call) => ({ ...call, node }));
}

/** One problem for the command, on its first variable that is never set. `isSet` knows of those that the file defines. */
export function unsetVariable(
  file: ParsedFile,
  node: StringNode,
  script: ShellScript,
  unsetFolder: (name: string) => UnsetFolder | undefined,
  isSet: (name: string) => boolean = () => false,
): Problem[] {
  const isTested =
    script.controlFlow.length > 0 || script.commands.some(({ words }) => /^(?:\[\[?|test)$/.test(words[0]?.raw ?? ''));
  const problemOf = (expansion: ShellExpansion): Problem | undefined => {
    const { name, modifier, start, end } = expansion;
    const field = INPUT_FIELDS.find(([pattern]) => pattern.test(name))?.[1];
    // A fallback or a test shows that the author expects it to be unset at times.
    const folder = modifier === '' && !isTested && !isFallback(script, expansion) ? unsetFolder(name) : undefined;
    const reason = field ? `the event arrives as JSON on stdin, where jq -r '${field}' reads it.` : folder?.reason;
    if (reason === undefined || isSet(name) || setsItself(script, name)) return undefined;
    const isOnlyUse = script.expansions.filter((other) => other.name === name).length === 1;
    return {
      rule: 'hook-variable-unset',
      severity: 'warning',
      span: spanInString(file.text, node, start, end),
      message: `${file.agent.title} leaves $${name} empty: ${reason}`,
      fixes:
        folder?.meant && isOnlyUse ? rewriting(file, node, expansion, folder.meant, `Change to ${folder.meant}`) : [],
    };
  };
  const firstUses = new Map(script.expansions.toReversed().map((expansion) => [expansion.name, expansion]));
  for (const expansion of script.expansions) {
    const problem = firstUses.get(expansion.name) === expansion ? problemOf(expansion) : undefined;
    if (problem) return [problem];
  }
  return [];
}

function isFallback({ expansions }: ShellScript, inner: ShellExpansion): boolean {
  return expansions.some(({ kind, start, end }) => kind === 'variable' && start < inner.start && inner.end < end);
}

function setsItself({ commands, loopVariables }: ShellScript, name: string): boolean {
  const sets = ({ assignments, words }: ShellScript['commands'][number]): boolean =>
    assignments.some((assignment) => assignment.name === name) ||
    /^(?:eval|source|\.)$/.test(words[0]?.value ?? '') ||
    words.some(({ value }) => value === name || value.startsWith(`${name}=`));
  return loopVariables.includes(name) || commands.some(sets);
}

export function unclosedQuote(file: ParsedFile, node: StringNode, { problem }: ShellScript): Problem[] {
  if (problem?.message !== 'an unclosed quote' || file.session.workspace.host.platform === 'win32') return [];
  const message = `${file.agent.title} cannot run this hook in a POSIX shell: the command has an unclosed quote.`;
  return [{ rule: 'hook-shell-syntax', severity: 'warning', span: node, message }];
}

/** Whole thousands are milliseconds: people who mean hours write 3600 (hook-timeout-seconds). */
export function checkTimeout(node: NumberNode, { agent, document }: ParsedFile): Problem[] {
  const seconds = node.value / 1000;
  if (seconds < 1 || !Number.isInteger(seconds)) return [];
  const minutes = Math.round(node.value / 60);
  const wait = minutes < 120 ? `${minutes} minutes` : `${formatNumber(Math.round(minutes / 60))} hours`;
  return [
    {
      rule: 'hook-timeout-milliseconds',
      severity: seconds < 5 ? 'information' : 'warning',
      span: node,
      message: `${agent.title} lets this hook run for ${wait}: "timeout" is in seconds, not milliseconds.`,
      fixes: fixOf(`Change to ${seconds}`, replaceValue(document, node, seconds)),
    },
  ];
}
