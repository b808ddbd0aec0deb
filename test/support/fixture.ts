// Several files in one string:
//
//   //- .claude/settings.json               a path from /repo; also ~/… and /…
//   { "modle": "opus" }
//     ^^^^^^^ warning unknown-key           the finding expected on the line above; ^^^+ if it goes on past that line
//   //- run.sh executable                   flags: executable, crlf, bom
//   //- CLAUDE.md -> AGENTS.md              a link
//   //- empty/                              a folder
//
// ‸ marks a cursor. /repo is a git repository.
import { check } from '../../server/src/features/check';
import { type Launch, sessionFor } from '../../server/src/model/session';
import { LineIndex } from '../../server/src/syntax/positions';
import { Workspace } from '../../server/src/workspace/workspace';
import { type Files, memoryHost } from './memory-host';

const CARETS = /^( *)(\^+\+?) (error|warning|information|hint) ([a-z0-9-]+)$/;

export function parseFixture(fixture: string, { crlf = false } = {}) {
  const files: Files = { '/repo/.git': { git: true } };
  const expected: string[] = [];
  let cursor: { path: string; offset: number } | undefined;
  for (const section of fixture.split(/^\/\/- /m).slice(1)) {
    const [header, ...rest] = section.replace(/\n[ \t]*$/, '').split('\n');
    const [, name, target, flags] = /^(.+?)(?: -> (.+))?((?: (?:executable|crlf|bom))*)$/.exec(header)!;
    const path = name.startsWith('/') ? name : name.startsWith('~/') ? `/home/user${name.slice(1)}` : `/repo/${name}`;
    const lines: string[] = [];
    for (const line of rest) {
      const carets = CARETS.exec(line);
      if (carets) expected.push(describeMark(path, lines.length, lines.at(-1) ?? '', line));
      else lines.push(line);
    }
    const executable = flags.includes('executable');
    const lineEnd = flags.includes('crlf') || (crlf && !executable && !path.endsWith('.sh')) ? '\r\n' : '\n';
    const text = (flags.includes('bom') ? '\uFEFF' : '') + lines.map((line) => line + lineEnd).join('');
    if (text.includes('‸')) cursor = { path, offset: text.indexOf('‸') };
    if (name.endsWith('/')) files[path.slice(0, -1)] = { dir: true };
    else files[path] = target ? { symlink: target } : { text: text.replace('‸', ''), executable };
  }
  return { files, expected: expected.sort(), cursor };
}

function describeMark(path, lineNumber, line, carets) {
  return `${path}:${lineNumber}\n${line}\n${carets}`;
}

/** Findings in the form of `parseFixture(…).expected`. */
export function marksOf(workspace, findings): string[] {
  return findings
    .map(({ path, span, severity, rule }) => {
      const text = workspace.text(path) ?? '';
      const { start, end } = new LineIndex(text).rangeOf(span);
      const line = text.replace(/^\uFEFF/, '').split(/\r?\n/)[start.line];
      const width = Math.max(1, (end.line > start.line ? line.length : end.character) - start.character);
      const carets = ' '.repeat(start.character) + '^'.repeat(width) + (end.line > start.line ? '+' : '');
      return describeMark(path, start.line + 1, line, `${carets} ${severity} ${rule}`);
    })
    .sort();
}

export function workspaceOf(fixture: string | Files, hostOptions = {}) {
  return new Workspace(memoryHost(typeof fixture === 'string' ? parseFixture(fixture).files : fixture, hostOptions), {
    live: true,
  });
}

/** An agent started in /repo, unless `launch` says otherwise. */
export function sessionOf(fixture: string | Files, launch: Partial<Launch> = {}, hostOptions = {}) {
  return sessionFor(workspaceOf(fixture, hostOptions), { cwd: '/repo', root: '/repo', ...launch });
}

/** As `loadout check /repo --user`. */
export function findingsIn(
  workspace,
  { hints = false, agent = undefined as string | undefined, projectOnly = false } = {},
) {
  return check({ workspace, folders: ['/repo'], namedAgent: agent, projectOnly, hints }, ['/repo']).findings;
}
