// Codex hands a server's command, arguments, variables and headers over exactly as they are written.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Place } from '../../../schema/schema';
import { spanInString, type StringNode, stringAt, stringsAt } from '../../../syntax/tree';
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
