// An agent sends whatever file it is pointed at. Where that file exists to hold secrets, we show it without them.
import { MASK, maskSecrets } from '../../model/secrets';
import { secretValues } from '../../schema/secret-values';
import { parseJson } from '../../syntax/json';
import { applyEdits, replace } from '../../syntax/span';
import { parseToml } from '../../syntax/toml';
import type { Workspace } from '../../workspace/workspace';

const VARIABLES = /(?:\/\.env(?:\.[^/]*)?|\.env|\/\.(?:envrc|npmrc|pypirc|dev\.vars)|\/credentials)$/i;
const TEMPLATE = /[./](?:example|sample|template|dist|defaults)(?:\.env)?$/i;
const OPAQUE = /\/(?:[._]netrc|\.pgpass|\.git-credentials|\.htpasswd|id_(?:rsa|dsa|ecdsa|ed25519))$/i;
const CONFIGURATION =
  /\/(?:\.?mcp|\.claude|\.?credentials|auth|(?:managed-)?settings(?:\.local)?)\.json$|[/._]config\.toml$/i;
const ASSIGNMENT =
  /^([ \t#;]*(?:export[ \t]+)?[^\s=]{1,200}[ \t]*=[ \t]*|[ \t]*\w+:[ \t]+)(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|`[^`]*`?|\S)[^\r\n]*/gm;

// The lines of an unquoted key, and a token on a line of its own, follow no name.
const KEY_BLOCK = /-----BEGIN[^]*?(?:-----END[A-Z -]*|$)/g;
const BARE_TOKEN = /^[^\s#•[][^\s•]{15,}(?<!=)$/gm;

function isNamed(workspace: Workspace, path: string, pattern: RegExp): boolean {
  return pattern.test(path) || pattern.test(workspace.realPath(path));
}

/** Whether the file is a .env, a key or the like. */
export function isSecretFile(workspace: Workspace, path: string): boolean {
  return (
    (isNamed(workspace, path, VARIABLES) && !TEMPLATE.test(workspace.realPath(path))) ||
    isNamed(workspace, path, OPAQUE)
  );
}

/** `text` is all or part of the file. Other files than those that hold secrets come back as they are. */
export function maskSecretFile(workspace: Workspace, path: string, text: string): string {
  if (isNamed(workspace, path, OPAQUE)) return text.replace(/\S[^\r\n]*/g, MASK);
  if (isSecretFile(workspace, path)) return maskVariables(text);
  if (!isNamed(workspace, path, CONFIGURATION)) return text;
  const { root, problem } = isNamed(workspace, path, /\.toml$/i) ? parseToml(text) : parseJson(text);
  if (!root || problem) return text.replace(/([=:][ \t]*)[^\s{[][^\r\n]*/g, `$1${MASK}`);
  return maskSecrets(
    applyEdits(
      text,
      secretValues(root).map((node) => replace(node, `"${MASK}"`)),
    ),
  );
}

function maskVariables(text: string): string {
  return text.replace(KEY_BLOCK, MASK).replace(ASSIGNMENT, `$1${MASK}`).replace(BARE_TOKEN, MASK);
}
