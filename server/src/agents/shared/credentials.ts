import type { ParsedFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { holdsKnownToken, isSecretName } from '../../model/secrets';
import type { Place } from '../../schema/schema';
import { itemsOf, type StringNode } from '../../syntax/tree';
import { isWithin } from '../../workspace/paths';

const PLACEHOLDER =
  /[$<>{}%*…]|\.\.\.|x{4}|your|example|placeholder|change.?(?:me|this)|replace|insert|dummy|fake|sample|redacted|todo|test|here\b|123456|abcdef|0{8}/i;
/** A path, a URL, a reference to a vault, or the name of a variable. */
const POINTER = /^(?:[~.]{0,2}[/\\]|[A-Za-z]:[/\\]|[a-z][a-z0-9+]*:\/\/|[A-Z0-9]+(?:_[A-Z0-9]+)+$)/;
const NOT_THE_SECRET_ITSELF = /(?:[-_]id|file|path|dir|url|uri|name|public.*|publishable.*)$/i;
const MAX_LENGTH = 4096;

/** Whether a value looks like a real secret. `name` is its key, header or flag. Placeholders are none. */
export function isClearCredential(name: string, value: string): boolean {
  if (value.length > MAX_LENGTH) return false;
  const parts = [...value.matchAll(/(?:^|[\s?&])([\w-]{1,64})(?:=|: ?)((?:Bearer |Basic )?[^\s&]+)/g)];
  const password = /:\/\/[^\s/:@]*:([^\s/@]+)@/.exec(value)?.[1];
  return (
    isSecret(name, value) ||
    parts.some(([, key = '', part = '']) => isSecret(key, part)) ||
    (password !== undefined && isSecret('password', password))
  );
}

function isSecret(name: string, value: string): boolean {
  const token = value.replace(/^(?:Bearer|Basic|Token) /i, '');
  if (PLACEHOLDER.test(token)) return false;
  if (holdsKnownToken(token)) return true;
  const looksRandom = /^\S{16,}$/.test(token) && /\d[A-Za-z]/.test(token) && /[A-Za-z]\d/.test(token);
  return looksRandom && !POINTER.test(token) && isSecretName(name) && !NOT_THE_SECRET_ITSELF.test(name);
}

/** A `check` for a string of an MCP server's `env`, headers, `args` or URL. `remedy` is a sentence. */
export function clearCredentialCheck(remedy: string): (node: StringNode, file: ParsedFile, place: Place) => Problem[] {
  return (node, { agent, session, path }, { key, parent }) => {
    const before = key ?? itemsOf(parent?.node).findLast((item) => item.end <= node.start);
    const name = before?.kind === 'string' && (key || before.value.startsWith('-')) ? before.value : '';
    const isShared = isWithin(session.root, path) && session.root !== session.workspace.host.home;
    if (!isShared || !isClearCredential(name, node.value)) return [];
    const message = `Everyone who gets this file gets this credential: it is written in clear for ${agent.title}. ${remedy}`;
    return [{ rule: 'mcp-credential-in-clear', severity: 'warning', span: node, message }];
  };
}
