// Codex hands a server's command, arguments, variables and headers over exactly as they are written.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import type { Place } from '../../../schema/schema';
import { booleanAt, spanInString, type StringNode, stringAt, stringsAt } from '../../../syntax/tree';
import { runsThroughShell } from '../../shared/mcp-launch';

const VARIABLE = /\$\{(?:env:)?[A-Za-z_]\w{0,99}(?::-[^}]{0,99})?\}|(?<=^|^Bearer )\$[A-Z_][A-Z0-9_]{0,99}$/;
/** These expand variables in their arguments by themselves. */
const EXPANDER = /mcp-remote|envmcp/;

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
  if (!match || (holder === 'args' && (runsThroughShell(server) || words.some((word) => EXPANDER.test(word)))))
    return [];
  return [
    {
      rule: 'mcp-variable-not-expanded',
      severity: 'warning',
      span: spanInString(text, node, match.index, match.index + match[0].length),
      message: `The server gets this text, not the value of the variable: Codex expands no variables here.${REMEDIES.get(holder) ?? ''}`,
    },
  ];
}

function unusable(span: StringNode, reason: string): Problem[] {
  return [{ rule: 'invalid-value', severity: 'warning', span, message: `Codex cannot reach this server: ${reason}.` }];
}

/** (mcp-command-tilde) */
export function commandProblems(node: StringNode): Problem[] {
  if (node.value.trim() === '') return unusable(node, 'its command is blank');
  const start = /^(?:~|\$\w+|\$\{\w+\})(?=[/\\])/.exec(node.value)?.[0];
  if (start === undefined) return [];
  const message = `Codex cannot start this server: it does not expand ${quote(start)} in a command. Write the whole path.`;
  return [{ rule: 'mcp-variable-not-expanded', severity: 'error', span: node, message }];
}

export function variableNameProblems(node: StringNode): Problem[] {
  const message = 'Codex finds no variable of this name: write the name alone, with no "$".';
  return node.value.startsWith('$') ? [{ rule: 'invalid-value', severity: 'warning', span: node, message }] : [];
}

export function addressProblems(node: StringNode, _: ParsedFile, { parent }: Place): Problem[] {
  if (booleanAt(parent?.node, 'enabled') === false || /^\s*https?:/i.test(node.value)) return [];
  const aside = VARIABLE.test(node.value) ? ', and variables are not expanded here' : '';
  return unusable(node, `its address must start with "https://" or "http://"${aside}`);
}
