// Saved workflows are listed among the skills, by the `meta` object that opens each script (workflows).
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { compareNames } from './text';

const MAX_HEAD = 20_000;
const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'`])(?:\\[^]|(?!\1)[^\\])*\1?|[\w$]+|\S/g;
const OPENING = ['export', 'const', 'meta', '=', '{'];
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '' };

export interface WorkflowMeta {
  readonly name: string;
  readonly description: string;
  readonly whenToUse?: string;
}

/** Only scripts directly in the folder count, by name. */
export function workflowsIn({ workspace }: Session, folder: string): { name: string; path: string }[] {
  return workspace
    .list(folder)
    .filter(({ name }) => name.endsWith('.js'))
    .flatMap((entry) => {
      const path = child(folder, entry.name);
      const name = workflowMeta(workspace, path)?.name;
      return name === undefined ? [] : [{ name, path }];
    })
    .sort((a, b) => compareNames(a.name, b.name));
}

/** It must be the first statement, and hold nothing that has to be computed. */
export const workflowMeta = memoize((workspace: Workspace, path): WorkflowMeta | undefined => {
  const head = (workspace.text(path) ?? '').slice(0, MAX_HEAD);
  const tokens = (head.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  if (OPENING.some((word, index) => tokens[index] !== word)) return undefined;
  const texts = new Map<string, string | undefined>();
  let depth = 1;
  for (let index = OPENING.length; depth > 0; index++) {
    const [key = '', token, next = ''] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    if (token === undefined || /^[+(]$|^`[^]*\$\{/.test(token)) return undefined;
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (token === ':' && depth === 1) texts.set(stringValue(key) ?? key, stringValue(next));
  }
  const [name, description] = [texts.get('name'), texts.get('description')];
  return name && description ? { name, description, whenToUse: texts.get('whenToUse') } : undefined;
});

function stringValue(token: string): string | undefined {
  if (!/^["'`]/.test(token)) return undefined;
  return token
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|([^]))/g, (_, code: string | undefined, character: string) =>
      code === undefined ? (ESCAPES[character] ?? character) : String.fromCharCode(parseInt(code, 16)),
    );
}
