// A PreToolUse hook for Claude Code and Codex. It appends a line of JSON for each call to ../logs/tool-calls/DATE.jsonl.
// Tool calls carry secrets, so it leaves out file contents, results and MCP arguments, and git ignores the log.
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';

const folder = new URL('../logs/tool-calls/', import.meta.url);
const MAX_COMMAND_LENGTH = 300;

/** The usual forms only. A secret that looks like any other word gets through. */
const SECRETS = [
  /(\b\w+=)(?:"[^"]*"?|'[^']*'?|[^\s&"']+)/g,
  /((?:authorization|cookie|key|token|secret|password)["']?: *)(?:"[^"]*"?|[^"']+)/gi,
  /((?:^|\s)(?:--?[\w-]*(?:key|token|secret|password|user)|-u) +|\bbearer +)(?:"[^"]*"?|'[^']*'?|\S+)/gi,
  /(:\/\/)[^\s/@]+(?=@)/g,
  /()\b(?=[\w-]*\d)[\w-]{20,}/g,
];

function details(tool, input) {
  if (tool === 'apply_patch') return { files: input.command.match(/(?<=^\*\*\* (?:\w+ File|Move to): ).+/gm) };
  if (tool !== 'Bash') return typeof input?.file_path === 'string' ? { files: [input.file_path] } : {};
  // Later lines tend to be a file's contents.
  const [line] = input.command.slice(0, MAX_COMMAND_LENGTH * 4).split('\n');
  return {
    command: SECRETS.reduce((text, secret) => text.replace(secret, '$1***'), line).slice(0, MAX_COMMAND_LENGTH),
  };
}

const { session_id: session, tool_name: tool, tool_input: input } = await json(process.stdin);
const time = new Date().toISOString();

mkdirSync(folder, { recursive: true });
const ignoreFile = new URL('.gitignore', folder);
if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, '*\n');
const entry = JSON.stringify({ time, session, tool, ...details(tool, input) });
appendFileSync(new URL(`${time.slice(0, 10)}.jsonl`, folder), `${entry}\n`, { mode: 0o600 });
