export const MASK = '••••';

const SECRET_WORD =
  /token|secret|passw|passphrase|credential|api[-_]?key|access[-_]?key|private[-_]?key|auth|cookie|(?:^|[-_])(?:key|pat|pass|pwd)$/i;
const WORD = String.raw`(?:"[^"]*"|'[^']*'|[^\s"']+)`;

const KNOWN_TOKEN =
  /\b(?:sk-[\w-]{16,}|[sr]k_live_\w{16,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|AKIA[0-9A-Z]{16}|AIza[\w-]{30,}|npm_\w{30,}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]+)/g;
const URL_PARTS = /\b([a-z][a-z0-9+]{1,20}:\/\/)(?:([^\s/"']*)@)?([^\s/?#"']*)([^\s?#"']*)(\?[^\s"']*)?/gi;
const AUTH_SCHEME = /\b(Bearer|Basic)(\s+)(?!\$)[^\s"']+/g;
const PASSWORD_OPTION = new RegExp(
  String.raw`\b((?:mysql|mariadb)\w*\s[^|;&]{0,200}?(?<=\s)-p|sshpass -p ?|redis-cli\s[^|;&]{0,200}?(?<=\s)-a )(?![$*])${WORD}`,
  'g',
);
const NAMED_VALUE = new RegExp(String.raw`(?<![\w.-])([\w.-]{1,64})(["']?\s?[=:]\s?)(?=(${WORD}))`, 'g');
const FLAG_VALUE = new RegExp(String.raw`(?<![\w-])(--?[\w-]{1,64})(\s+)(?!-)(?=(${WORD}))`, 'g');

/** Whether a key, variable, header or flag of this name usually holds a secret. */
export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) && !/author(?!iz)|tokens$/i.test(name);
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
    .replace(AUTH_SCHEME, `$1$2${MASK}`)
    .replace(URL_PARTS, (_, scheme: string, user: string | undefined, host: string, path: string, query?: string) => {
      // Webhook URLs carry their secret as a long random part of the path.
      const shownPath = path.replace(/(?<=\/)(?=[^/]*\d)[\w:-]{20,}(?=\/|$)/g, MASK);
      return `${scheme}${user ? `${MASK}@` : ''}${host}${shownPath}${query ? `?${MASK}` : ''}`;
    });
  return maskNamed(maskNamed(shapesMasked, NAMED_VALUE), FLAG_VALUE);
}

function maskNamed(text: string, pattern: RegExp): string {
  let result = '';
  let copied = 0;
  for (const { 0: lead, 1: name = '', 3: value = '', index } of text.matchAll(pattern)) {
    const start = index + lead.length;
    const isPlaceholder = /^["']?(?:[$*]|Bearer|Basic)/.test(value);
    if (
      start < copied ||
      isPlaceholder ||
      !(isSecretName(name) || (/^(?:-u|--user)$/.test(name) && value.includes(':')))
    )
      continue;
    result += text.slice(copied, start) + MASK;
    copied = start + value.length;
  }
  return result + text.slice(copied);
}
