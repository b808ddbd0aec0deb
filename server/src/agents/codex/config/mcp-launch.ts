// Codex hands a server's command, arguments, variables and headers over exactly as they are written.
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import type { Place } from '../../../schema/schema';
import { writeValue } from '../../../syntax/edits';
import { lineEndOf, replace } from '../../../syntax/span';
import { booleanAt, nodeAt, spanInString, type StringNode, stringAt, stringsAt } from '../../../syntax/tree';

const VARIABLE = /\$\{(?:env:)?[A-Za-z_]\w{0,99}(?::-[^}]{0,99})?\}|(?<=^|^Bearer )\$[A-Z_][A-Z0-9_]{0,99}$/;
/** Shells expand their script, and mcp-remote expands its headers. */
const EXPANDS_BY_ITSELF = /^(?:-[a-z]*c|\/[ck]|-command|-e|--eval)$|mcp-remote|envmcp|(?:^|\/)(?:ssh|wsl(?:\.exe)?)$/i;
const LAUNCHER_WITH_ARGUMENTS =
  /^(?:npx|bunx|uvx|uv|pnpm|npm|node|deno|bun|python3?|pipx|docker|bash|sh|cmd|go|php) +\S/;

const REMEDIES = new Map([
  ['env', ' To pass a variable on, list its name in "env_vars".'],
  ['http_headers', ' Use "env_http_headers" or "bearer_token_env_var".'],
]);

/** (mcp-no-variable-expansion) */
export function variableProblems(node: StringNode, { text }: ParsedFile, { parent }: Place): Problem[] {
  const match = VARIABLE.exec(node.value);
  const server = parent?.parent?.node;
  const words = [stringAt(server, 'command') ?? '', ...stringsAt(server, 'args').map(({ value }) => value)];
  const holder = parent?.key?.value ?? '';
  if (!match || (holder === 'args' && words.some((word) => EXPANDS_BY_ITSELF.test(word)))) return [];
  const name = /[A-Za-z_]\w*/.exec(match[0].replace('env:', ''))?.[0] ?? '';
  return [
    {
      rule: 'mcp-variable-not-expanded',
      severity: 'warning',
      span: spanInString(text, node, match.index, match.index + match[0].length),
      message: `The server gets this text instead of the value of ${name}: Codex expands no variables here.${REMEDIES.get(holder) ?? ''}`,
    },
  ];
}

export function commandLineProblems(node: StringNode, file: ParsedFile, { parent }: Place): Problem[] {
  if (!LAUNCHER_WITH_ARGUMENTS.test(node.value) || booleanAt(parent?.node, 'enabled') === false) return [];
  const [program = '', ...args] = node.value.trim().split(/ +/);
  const fixes: Fix[] = [];
  const isTable = parent?.node.kind === 'map' && parent.node.layout === 'table';
  if (isTable && !nodeAt(parent.node, 'args') && !/["'$&|;<>\\]/.test(node.value)) {
    const text = `${writeValue('toml', program)}${lineEndOf(file.text)}args = ${writeValue('toml', args)}`;
    fixes.push({ title: 'Move the arguments to "args"', edits: [replace(node, text)] });
  }
  const message = `Codex cannot launch this server: it takes the whole text as a program's name. Keep ${quote(program)} here, and put the rest in "args".`;
  return [{ rule: 'mcp-command-has-arguments', severity: 'error', span: node, message, fixes }];
}
