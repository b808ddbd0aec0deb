import { instructionsReport, listingReport } from '../features/views/context-reports';
import { explainReport } from '../features/views/explain-report';
import type { ToolCall } from '../model/tool-call';
import { resolvePath } from '../workspace/paths';
import { answer } from './answer';
import { type Command, type Invocation, UsageError } from './command';
import { explanationJson, instructionsJson, setupJson, skillsJson } from './json-answers';
import { LAUNCH_FLAGS } from './launch';

export const instructionsCommand: Command = {
  name: 'instructions',
  operands: '[FILE]',
  maxOperands: 1,
  summary: 'Show the instruction files that each agent loads or skips',
  example: 'loadout instructions apps/web/src/checkout.ts',
  flags: { ...LAUNCH_FLAGS, merged: { help: 'Print the merged text rather than the list of files' } },
  run: (invocation) =>
    answer(invocation, instructionsJson, invocation.flags.has('merged') ? instructionsReport : 'instructions'),
};

export const skillsCommand: Command = {
  name: 'skills',
  operands: '[FILE]',
  maxOperands: 1,
  summary: "Show each agent's skill listing and its budget",
  example: 'loadout skills --agent claude --model claude-sonnet-4-6',
  flags: {
    ...LAUNCH_FLAGS,
    sort: { value: 'ORDER', choices: ['listing', 'cost'], help: 'The order of the text output' },
    listing: { help: 'Print the listing as it is sent' },
  },
  run: (invocation) => answer(invocation, skillsJson, invocation.flags.has('listing') ? listingReport : 'skills'),
};

export const setupCommand: Command = {
  name: 'setup',
  operands: '',
  maxOperands: 0,
  summary: 'Show the hooks, rules, servers, subagents, plugins and settings',
  example: 'loadout setup --agent codex',
  flags: LAUNCH_FLAGS,
  run: (invocation) => answer(invocation, setupJson, 'setup'),
};

export const explainCommand: Command = {
  name: 'explain',
  operands: '',
  maxOperands: 0,
  summary: 'Show the decision and the hooks for a tool call, without running it',
  example: 'loadout explain --command "git push --force"',
  flags: {
    command: { value: 'TEXT', help: 'A shell command' },
    read: { value: 'FILE', help: 'A file that is read' },
    edit: { value: 'FILE', help: 'A file that is edited' },
    tool: { value: 'NAME', help: 'Any tool, such as mcp__github__create_issue' },
    ...LAUNCH_FLAGS,
  },
  run(invocation) {
    const call = callOf(invocation);
    return answer(
      invocation,
      (launched) => explanationJson(launched, call),
      (viewpoint) => explainReport(viewpoint, call),
    );
  },
};

function callOf({ flags, cwd }: Invocation): ToolCall {
  const calls = [
    ...(flags.get('command') ?? []).map((command): ToolCall => ({ kind: 'command', command })),
    ...(['read', 'edit'] as const).flatMap((kind) =>
      (flags.get(kind) ?? []).map((path): ToolCall => ({ kind, path: resolvePath(cwd, path) })),
    ),
    ...(flags.get('tool') ?? []).map((name): ToolCall => ({ kind: 'tool', name })),
  ];
  if (!calls[0] || calls.length > 1) throw new UsageError('Give exactly one of --command, --read, --edit and --tool.');
  return calls[0];
}
