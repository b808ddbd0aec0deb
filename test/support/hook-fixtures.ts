// Hooks are nested deeply, so these put a few lines of interest into a whole file.

export const SETTINGS = '.claude/settings.json';
export const CODEX_HOOKS = '.codex/hooks.json';
export const CLAUDE_PLUGIN = '//- .claude-plugin/plugin.json\n{ "name": "demo" }\n';
export const CODEX_PLUGIN = '//- .codex-plugin/plugin.json\n{ "name": "demo" }\n';

/** `«text»` in `body` is where `finding` is expected, such as "warning unknown-key". */
function marked(body: string, finding?: string) {
  return body
    .split('\n')
    .flatMap((line) => {
      const [start, end] = [line.indexOf('«'), line.indexOf('»')];
      const carets = `${' '.repeat(Math.max(0, start))}${'^'.repeat(Math.max(0, end - start - 1))} ${finding}`;
      return start < 0 ? [line] : [line.replace(/[«»]/g, ''), carets];
    })
    .join('\n');
}

/** A file with one group, given by what stands between its braces. */
export function withGroup(path: string, event: string, group: string) {
  return `//- ${path}\n{\n  "hooks": {\n    "${event}": [\n      { ${group} }\n    ]\n  }\n}\n`;
}

export function withMatcher(path: string, event: string, matcher: string) {
  return withGroup(path, event, `"matcher": ${matcher}, "hooks": [{ "type": "command", "command": "make lint" }]`);
}

export function withHandler(path: string, event: string, handler: string, matcher?: string) {
  const lead = matcher === undefined ? '' : `"matcher": "${matcher}", `;
  return withGroup(path, event, `${lead}"hooks": [\n        { ${handler} }\n      ]`);
}

/** `command` is plain text, which may hold a mark. */
export function withCommand(path: string, command: string, event = 'Stop') {
  return withHandler(path, event, `"type": "command", "command": ${JSON.stringify(command)}`);
}

/** A rule example whose expected finding is marked in `fails`. */
export function example(finding: string, about: string, fails: string, rest = {}) {
  return { rule: finding.split(' ')[1] as never, about, fails: marked(fails, finding), ...rest };
}
