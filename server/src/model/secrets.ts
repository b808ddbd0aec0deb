export const MASK = '••••';

const SECRET_WORD =
  /token|secret|passw|passphrase|credential|api[-_]?key|access[-_]?key|private[-_]?key|auth|cookie|(?:^|[-_])(?:key|pat|pass|pwd)$/i;
const WORD = String.raw`(?:"[^"]*"|'[^']*'|[^\s"']+)`;

const KNOWN_TOKEN =
  /\b(?:sk-(?=[\w-]{0,99}[\dA-Z])[\w-]{16,}|[sr]k_live_\w{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|AKIA[0-9A-Z]{16}|AIza[\w-]{30,}|npm_\w{30,}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]+)/g;
/** A password may hold a slash, which is told from a port and a path by what precedes it. */
const URL_PARTS =
  /\b([a-z][a-z0-9+]{1,20}:\/\/)(?:([^\s/"']*|[^\s/"':]*:(?![\d*$]+\/)[^\s"'@]{1,200})@)?([^\s/?#"']*)([^\s?#"']*)(\?[^\s"']*|#[\w-]*=[^\s"']*)?/gi;
const AUTH_SCHEME =
  /\b(Bearer\s+|(?:[Aa]uthorization["']?:\s*["']?[\w-]{1,20}|Basic(?=\s+\w*[\d=+/]))[ \t]+)(?![$*-])([^\s"']+)/g;
const QUOTED_COOKIES = /(["']cookie:\s*)(?![\s$])[^"']+/gi;
/** It takes no value, or one that says where the secret is or of what kind. */
const BESIDE_THE_SECRET = /^--(?:no|with)-|[-_](?:stdin|file|path|dir|url|type|method|mode)$/i;
/** Of a permission rule around the value. */
const RULE_END = /(?::\*)?\)$/;
const PASSWORD_OPTION = new RegExp(
  String.raw`\b((?:mysql|mariadb)\w*\s[^|;&]{0,200}?(?<=\s)-p|sshpass -p ?|redis-cli\s[^|;&]{0,200}?(?<=\s)-a )(?![$*])${WORD}`,
  'g',
);
const NAMED_VALUE = /(?<![\w.-])([\w.-]{1,64})(["']?\s?[=:]\s?)(?=\S)/g;
const FLAG_VALUE = /(?<![\w-])(--?[\w-]{1,64})(\s+)(?=[^\s-])/g;
const VALUE = new RegExp(WORD, 'y');

/** Whether a key, variable, header or flag of this name usually holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) && !/author(?!iz)|tokens$|^(?:unknown|missing|duplicate)-key$/i.test(name);
}

/** For a value of unknown purpose. Words, paths and small numbers are none. */
export function mayBeSecret(value: string): boolean {
  return /[a-z]\d|\d[a-z]|[a-z]{20}|\d{7}/i.test(value);
}

/** Whether the text holds something in the shape of a well-known service's token. */
export function holdsKnownToken(text: string): boolean {
  return text.search(KNOWN_TOKEN) >= 0;
}

/**
 * Masks what looks like a secret in a command, URL or rule that has to be shown. Values that exist to hold secrets
 * (`env`, headers, tokens) are never shown at all: use `MASK`.
 */
export function maskSecrets(text: string): string {
  const shapesMasked = text
    .replace(KNOWN_TOKEN, MASK)
    .replace(PASSWORD_OPTION, `$1${MASK}`)
    .replace(AUTH_SCHEME, (_, lead: string, value: string) => lead + maskOf(value))
    .replace(QUOTED_COOKIES, `$1${MASK}`)
    .replace(URL_PARTS, (_, scheme: string, user: string | undefined, host: string, path: string, query?: string) => {
      // Webhook URLs carry their secret as a long random part of the path.
      const shownPath = path.replace(/(?<=\/)(?=[^/]*\d)[\w:-]{20,}(?=\/|$)/g, MASK);
      return `${scheme}${user ? `${MASK}@` : ''}${host}${shownPath}${query ? query.charAt(0) + maskOf(query) : ''}`;
    });
  return maskNamed(maskNamed(shapesMasked, NAMED_VALUE), FLAG_VALUE);
}

function maskOf(value: string): string {
  return MASK + (RULE_END.exec(value)?.[0] ?? '');
}

function maskNamed(text: string, pattern: RegExp): string {
  let result = '';
  let copied = 0;
  for (const { 0: lead, 1: name = '', 2: separator, index } of text.matchAll(pattern)) {
    const start = index + lead.length;
    const isPlaceholder = /^["']?(?:[$*<|&•]|Bearer|Basic)/.test(text.slice(start, start + '"Bearer'.length));
    const isUser = /^(?:-u|--user)$/.test(name);
    if (start < copied || isPlaceholder || !(isUser || (isSecretName(name) && !BESIDE_THE_SECRET.test(name)))) continue;
    // Only now, since one long word may hold any number of names.
    VALUE.lastIndex = start;
    const value = VALUE.exec(text)?.[0];
    if (value === undefined || (isUser && !/:(?![$\d]+\b|\$)/.test(value))) continue;
    // Such as the script `auth:setup`, or a plugin's skill.
    if (separator === ':' && /^[a-z-]+$/.test(name) && /^[a-z:*)-]+$/.test(value)) continue;
    result += text.slice(copied, start) + maskOf(value);
    copied = start + value.length;
  }
  return result + text.slice(copied);
}
