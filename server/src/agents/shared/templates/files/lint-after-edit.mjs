// A PostToolUse hook for Claude Code and Codex. Exit code 2 shows the agent what the linter found.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** A file gets the first of its linters that is installed: an npm `package` of the project, or a `program` on PATH. */
const LINTERS = [
  { files: /\.[cm]?[jt]sx?$/, package: 'eslint', args: ['--no-color'] },
  { files: /\.[cm]?[jt]sx?$/, package: 'oxlint', args: [] },
  { files: /\.[cm]js$/, program: process.execPath, args: ['--check'] },
  { files: /\.pyi?$/, program: 'ruff', args: ['check', '--quiet'] },
  { files: /\.(?:ba)?sh$/, program: 'shellcheck', args: [] },
];
const MAX_REPORT_LENGTH = 4000;

const project = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

/** Claude Code names one file. Codex sends a patch, which may name several. */
function editedFiles({ tool_name: tool, tool_input: input }) {
  if (tool !== 'apply_patch') return input?.file_path ? [input.file_path] : [];
  return [...input.command.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm)].map(([, path]) =>
    path.trim(),
  );
}

/** The nearest copy of a package, as a command and the folder to run it in. Nothing is ever downloaded. */
function findPackage(name, folder) {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  if (!existsSync(manifest)) return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'));
  const script = join(dirname(manifest), typeof bin === 'string' ? bin : Object.values(bin)[0]);
  return { command: [process.execPath, script], cwd: folder };
}

function lint(file) {
  for (const linter of LINTERS.filter(({ files }) => files.test(file))) {
    const found = linter.package
      ? findPackage(linter.package, dirname(file))
      : { command: [linter.program], cwd: project };
    if (!found) continue;
    const [program, ...args] = [...found.command, ...linter.args, file];
    const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: found.cwd, encoding: 'utf8' });
    if (error?.code === 'ENOENT') continue;
    return status === 0 ? '' : `${file}:\n${stdout ?? ''}${stderr ?? ''}`.trim().slice(0, MAX_REPORT_LENGTH);
  }
  return '';
}

const event = await json(process.stdin);
const files = editedFiles(event)
  .map((path) => resolve(event.workspace_cwd ?? event.cwd ?? '.', path))
  .filter((file) => existsSync(file) && realpathSync(file).startsWith(project + sep));
const reports = [...new Set(files)].map(lint).filter(Boolean);
if (reports.length > 0) {
  console.error(`The edit was made, but the linter reports problems. Fix them.\n\n${reports.join('\n\n')}`);
  process.exitCode = 2;
}
