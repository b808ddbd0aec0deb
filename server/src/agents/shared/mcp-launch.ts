// Both agents start an MCP server's program directly, with no shell in between.
import type { ParsedFile } from '../../model/agent-file';
import type { Fix, Problem } from '../../model/finding';
import { oneLine } from '../../model/wording';
import type { Place } from '../../schema/schema';
import { addEntry, replaceValue, writeValue } from '../../syntax/edits';
import { scanShell } from '../../syntax/shell';
import { insert, replace } from '../../syntax/span';
import {
  type Document,
  itemsOf,
  type MapNode,
  type Node,
  nodeAt,
  stringAt,
  stringsAt,
  type StringNode,
} from '../../syntax/tree';
import { child, parentOf, resolvePath } from '../../workspace/paths';
import { changeFixes } from './fixes';

const SHELL = /(?:^|[/\\])(?:(?:ba|da|z|k|fi)?sh|pwsh|powershell|cmd|wsl|ssh)(?:\.exe)?$/i;
const RUNNER = /[/\\](?:node|npx|bunx?|deno|python[\d.]*|uvx?|docker|java|php|ruby|env|(?:ba|z)?sh)(?:\.exe)?$/;

/** The program, then its arguments. */
export function launchWords(node: Node | undefined): StringNode[] {
  return [...stringsAt(node, 'command'), ...stringsAt(node, 'args')];
}

/** A shell that the server is started through expands what the agent leaves alone. */
export function runsThroughShell(server: Node | undefined): boolean {
  return launchWords(server).some(({ value }) => SHELL.test(value));
}

/** A `check` for a server's `command` (mcp-command-with-arguments). */
export function checkBareCommand(node: StringNode, file: ParsedFile, { parent }: Place): Problem[] {
  const [first = '', ...rest] = node.value
    .replace(/\$\{[^${}]*\}/g, '$')
    .trim()
    .split(/\s+/);
  const couldBePath =
    /[/\\$]/.test(first) && !RUNNER.test(first) && !rest.some((word) => /^(?:--?\w|\.?\/)/.test(word));
  if (rest.length === 0 || couldBePath) return [];
  if (file.session.workspace.exists(resolvePath(parentOf(file.path), node.value))) return [];
  return [
    {
      rule: 'mcp-command-has-arguments',
      severity: 'error',
      span: node,
      message: `${file.agent.title} cannot start this server: it looks for one program with this whole name. Arguments go in "args".`,
      fixes: splitCommandFixes(file.document, parent?.node, node),
    },
  ];
}

export function splitCommandFixes(document: Document, server: Node | undefined, node: StringNode): Fix[] {
  const { commands, problem } = scanShell(node.value);
  const [command, ...others] = commands;
  if (problem || !command || others.length > 0 || node.value.includes('\\') || server?.kind !== 'map') return [];
  const [program, ...words] = command.words.map(({ value }) => value);
  if (program === undefined || command.assignments.length + command.redirections.length > 0) return [];
  return argumentFixes(document, server, node, program, words);
}

/** A `repairs` for a `command` that is written as a list, as other tools take it. */
export function repairListedCommand(node: Node, document: Document, { parent }: Place): Fix[] | undefined {
  const [program, ...words] = itemsOf(node).flatMap((item) => stringAt(item) ?? []);
  if (program === undefined || words.length + 1 < itemsOf(node).length || parent?.node.kind !== 'map') return undefined;
  if (words.length === 0) return changeFixes(document, node, program);
  return argumentFixes(document, parent.node, node, program, words);
}

function argumentFixes(document: Document, server: MapNode, node: Node, program: string, words: string[]): Fix[] {
  const title = 'Move the arguments to "args"';
  const rename = replaceValue(document, node, program);
  const args = nodeAt(server, 'args');
  if (args) {
    if (args.kind !== 'list' || args.layout !== 'flow') return [];
    const written = writeValue('json', words).slice(1, -1);
    const next = args.items[0];
    return [{ title, edits: [rename, next ? insert(next.start, `${written}, `) : insert(args.start + 1, written)] }];
  }
  if (document.format === 'json')
    return [{ title, edits: [replace(node, `${rename.text}, "args": ${writeValue('json', words)}`)] }];
  const addition = addEntry(document, server, 'args', words);
  return addition ? [{ title, edits: [addition, rename] }] : [];
}

/** For a view. Arguments and a URL's path may hold a secret under any name, so only the program or host is shown. */
export function describeLaunch(server: Node): string {
  const url = stringAt(server, 'url');
  const command = stringAt(server, 'command');
  const isRemote = url !== undefined && (command === undefined || (stringAt(server, 'type') ?? 'stdio') !== 'stdio');
  const target = isRemote
    ? /^\w+:\/\/(?:[^/]*@)?([\w.:-]+)(?:[/?#][^@]*)?$/.exec(url)?.[1]
    : /^[^\s=]+(?=\s|$)/.exec(command ?? '')?.[0];
  const shown = target === undefined || target.includes(':-') ? '' : oneLine(target, 80);
  return `${isRemote ? oneLine(stringAt(server, 'type') ?? 'http', 20) : 'stdio'} ${shown}`.trimEnd();
}

/** A plugin's server starts in the user's project, not beside the plugin's files (plugin-mcp-variables). */
export function strandedPaths(
  server: Node,
  file: ParsedFile,
  pluginRoot: string | undefined,
  remedy: string,
): Problem[] {
  const { workspace, root } = file.session;
  // At the top of a repository, the file serves that project too.
  if (pluginRoot === undefined || file.path === child(root, '.mcp.json')) return [];
  const message = `${file.agent.title} does not find this file of the plugin: the server starts in the user's project. ${remedy}`;
  return launchWords(server)
    .filter(
      ({ value }) =>
        /^\.\/|^[\w-][\w./-]*\.(?:[cm]?js|ts|py|sh)$/.test(value) && workspace.isFile(resolvePath(pluginRoot, value)),
    )
    .slice(0, stringsAt(server, 'args').some(({ value }) => value.includes('PLUGIN_ROOT')) ? 0 : 1)
    .map((span) => ({ rule: 'mcp-path-outside-plugin', severity: 'warning', span, message }));
}
