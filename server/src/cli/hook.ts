import { linesOf } from '../agents/shared/documents';
import { check, errorsAndWarnings } from '../features/check';
import { isProject, projectAt, type Scope } from '../features/projects';
import { claimantsOf } from '../features/readings';
import type { Finding } from '../model/finding';
import { count } from '../model/wording';
import { parentOf, resolvePath } from '../workspace/paths';
import { Workspace } from '../workspace/workspace';
import { type Command, UsageError } from './command';
import { pathFrom } from './paths';
import { inert, json } from './terminal';

/** The report goes into the model's context. */
const MAX_REPORTED = 15;

const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm;

export const hookCommand: Command = {
  name: 'hook',
  operands: '',
  maxOperands: 0,
  summary: 'As a PostToolUse hook, tell an agent about problems in the files that it edited',
  example: `echo '{"tool_input":{"file_path":".claude/settings.json"}}' | loadout hook`,
  flags: {},
  async run({ host, cwd, terminal }) {
    const edit = parseEdit(await terminal.readInput(), cwd);
    const workspace = new Workspace(host);
    const scope: Scope = { workspace, folders: isProject(workspace, edit.folder) ? [edit.folder] : [] };
    const paths = edit.paths.filter(
      (path) => claimantsOf(projectAt(scope, parentOf(path)), path).length > 0 && workspace.isFile(path),
    );
    if (paths.length === 0) return 0;

    const edited = new Set(paths.map((path) => workspace.realPath(path)));
    const findings = check(scope, paths).findings.filter(({ path }) => edited.has(workspace.realPath(path)));
    const lines = errorsAndWarnings(findings).map((finding) => describe(workspace, edit.folder, finding));
    if (lines.length === 0) return 0;

    const additionalContext = [
      `Agent Loadout found ${count(lines.length, 'problem')} in the agent configuration that you just edited:`,
      ...lines.slice(0, MAX_REPORTED),
      ...(lines.length > MAX_REPORTED ? ['Run "loadout check" for the rest.'] : []),
    ].join('\n');
    terminal.print(json({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } }));
    return 0;
  },
};

/** Claude Code names the file; Codex gives the patch, with paths from its own folder. */
function parseEdit(text: string, cwd: string): { folder: string; paths: string[] } {
  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch {
    throw new UsageError("Expected a hook's JSON event on standard input.");
  }
  const { cwd: agentFolder, tool_input: input } = Object(event) as Record<string, unknown>;
  const { file_path: file, command: patch } = Object(input) as Record<string, unknown>;
  const folder = typeof agentFolder === 'string' ? resolvePath(cwd, agentFolder) : cwd;
  const patched =
    typeof patch === 'string' ? [...patch.matchAll(PATCHED_FILE)].map(([, path = '']) => path.trim()) : [];
  return { folder, paths: (typeof file === 'string' ? [file] : patched).map((path) => resolvePath(folder, path)) };
}

function describe(workspace: Workspace, folder: string, { path, span, severity, rule, message }: Finding): string {
  const { line } = linesOf(workspace, path).positionAt(span.start);
  return inert(`${pathFrom(folder, path)}:${line + 1} ${severity} ${rule}: ${message}`);
}
