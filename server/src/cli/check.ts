import { linesOf } from '../agents/shared/documents';
import { check, type CheckResult } from '../features/check';
import { repairAutomatically } from '../features/fixes';
import { isProject, projectAt, type Scope } from '../features/projects';
import { count, quote } from '../model/wording';
import { replaceFile } from '../workspace/node-writer';
import { isWithin, parentOf } from '../workspace/paths';
import { Workspace } from '../workspace/workspace';
import { CHECK_FORMATS, type PlacedFinding } from './check-formats';
import { AGENT_FLAG, type Command, flagValue, type Invocation, UsageError } from './command';
import { existingPath, pathFrom } from './paths';
import { inert } from './terminal';

export const checkCommand: Command = {
  name: 'check',
  operands: '[PATH...]',
  maxOperands: Infinity,
  summary: 'Find what the agents drop, ignore or cut',
  example: 'loadout check . --max-warnings 0',
  flags: {
    user: { help: 'Also read and check personal and managed files' },
    agent: AGENT_FLAG,
    format: { value: 'FORMAT', choices: [...CHECK_FORMATS.keys()], help: 'How to print the findings' },
    'max-warnings': { value: 'N', help: 'Exit with 1 if there are more warnings than this' },
    hints: { help: 'Also show advice on the Agent Skills specification and on portability' },
    fix: { help: 'Apply the unambiguous fixes that widen no permission and switch on no hook' },
    'dry-run': { help: 'With --fix: list the fixes and write nothing' },
  },
  run(invocation) {
    const { flags, terminal } = invocation;
    const maxWarnings = flagValue(invocation, 'max-warnings');
    if (maxWarnings !== undefined && !/^\d+$/.test(maxWarnings))
      throw new UsageError(`--max-warnings needs a whole number, not ${quote(maxWarnings)}.`);
    if (flags.has('dry-run') && !flags.has('fix')) throw new UsageError('--dry-run goes with --fix.');

    const first = runCheck(invocation);
    const hasWritten = flags.has('fix') && fix(invocation, first);
    const { scope, result } = hasWritten ? runCheck(invocation) : first;
    const findings = result.findings.map((finding): PlacedFinding => ({
      ...finding,
      project: projectAt(scope, parentOf(finding.path)),
      range: linesOf(scope.workspace, finding.path).rangeOf(finding.span),
    }));
    const format = CHECK_FORMATS.get(flagValue(invocation, 'format') ?? 'text');
    terminal.print(format?.({ filesChecked: result.subjects.all().length, findings }, invocation) ?? '');

    const warnings = findings.filter(({ severity }) => severity === 'warning').length;
    const hasTooMany = maxWarnings !== undefined && warnings > Number(maxWarnings);
    if (hasTooMany) terminal.warn(`loadout: ${count(warnings, 'warning')}, but --max-warnings is ${maxWarnings}.`);
    return hasTooMany || findings.some(({ severity }) => severity === 'error') ? 1 : 0;
  },
};

interface Run {
  readonly scope: Scope;
  readonly result: CheckResult;
}

function runCheck(invocation: Invocation): Run {
  const { host, cwd, operands, flags } = invocation;
  const workspace = new Workspace(host);
  const paths = (operands.length > 0 ? operands : ['.']).map((written) =>
    existingPath(workspace, cwd, written, 'file or folder'),
  );
  const around = paths.map((path) => (workspace.isFolder(path) ? path : cwd));
  const scope: Scope = {
    workspace,
    folders: around.filter((folder) => isProject(workspace, folder)),
    projectOnly: !flags.has('user'),
    namedAgent: flagValue(invocation, 'agent'),
    hints: flags.has('hints'),
  };
  return { scope, result: check(scope, paths) };
}

/** Returns whether any file was written. */
function fix({ cwd, flags, terminal }: Invocation, { scope, result }: Run): boolean {
  const { workspace } = scope;
  const isDry = flags.has('dry-run');
  const fixable = new Set(
    result.findings.filter(({ fixes }) => fixes?.some(({ automatic }) => automatic)).map(({ path }) => path),
  );
  let total = 0;
  for (const subject of result.subjects.all().filter(({ path }) => fixable.has(path))) {
    const real = workspace.realPath(subject.path);
    // Writing the decoded text back would destroy the bytes that are not UTF-8.
    if (workspace.read(real)?.fault) continue;
    // A link in a project must not be a way to write outside it.
    if (isWithin(subject.project.root, subject.path) && !isWithin(workspace.realPath(subject.project.root), real))
      continue;
    const { text, applied } = repairAutomatically(subject);
    if (applied.length > 0 && !isDry) replaceFile(real, workspace.text(real) ?? '', text);
    for (const {
      finding,
      fix: { title },
    } of applied)
      terminal.warn(inert(`${pathFrom(cwd, subject.path)}: ${title} (${finding.rule})`));
    total += applied.length;
  }
  terminal.warn(
    isDry
      ? `Would apply ${count(total, 'fix', 'fixes')}; nothing was written.`
      : `Applied ${count(total, 'fix', 'fixes')}.`,
  );
  return !isDry && total > 0;
}
