import { explain, setupOf } from '../features/setup';
import { instructionsReport, listingReport } from '../features/views/context-reports';
import { explainReport } from '../features/views/explain-report';
import { rowsOf } from '../features/views/rows';
import { type Launched, lineOf, tokensOf, type Viewpoint } from '../features/views/viewpoint';
import type { Source } from '../model/loadout';
import type { ViewName } from '../model/row';
import type { Session } from '../model/session';
import type { ToolCall } from '../model/tool-call';
import { nativePath } from '../workspace/host';
import { resolvePath } from '../workspace/paths';
import { type Command, flagValue, type Invocation, UsageError } from './command';
import { LAUNCH_FLAGS, viewpointOf } from './launch';
import { printRows } from './print-rows';
import { inertLines, json } from './terminal';

export const instructionsCommand: Command = {
  name: 'instructions',
  operands: '[FILE]',
  maxOperands: 1,
  summary: 'Show the instruction files that each agent loads, and why others are left out',
  example: 'loadout instructions apps/web/src/checkout.ts',
  flags: { ...LAUNCH_FLAGS, merged: { help: 'Print the merged text rather than the list of files' } },
  run: (invocation) =>
    answer(
      invocation,
      ({ agent, session }, file) => {
        const { refusal, merged, pool, files } = agent.instructions(session, file);
        const parts = files.map((part) => {
          const { path, when, status, reason, scope, importedBy, role, patterns, loadsFrom, text } = part;
          return {
            path: native(session, path),
            when,
            status,
            reason,
            scope,
            importedBy: native(session, importedBy),
            role,
            patterns,
            loadsFrom: native(session, loadsFrom),
            estimatedTokens: tokensOf(session.workspace, [part]),
            text,
          };
        });
        return { refusal, merged, pool, files: parts };
      },
      invocation.flags.has('merged') ? (viewpoint) => instructionsReport(viewpoint).text : 'instructions',
    ),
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
  run: (invocation) =>
    answer(
      invocation,
      ({ agent, session }, file) => {
        const { refusal, budget, notice, remedies, skills } = agent.skills(session, file);
        const entries = skills.map(({ name, path, when, status, reason, builtIn, origin, cost, demand, entry }) => ({
          name,
          path: native(session, path),
          when,
          status,
          reason,
          builtIn,
          origin,
          cost,
          demand,
          entry,
        }));
        return { refusal, budget, notice: notice?.detail, remedies, skills: entries };
      },
      invocation.flags.has('listing') ? (viewpoint) => listingReport(viewpoint).text : 'skills',
    ),
};

export const setupCommand: Command = {
  name: 'setup',
  operands: '',
  maxOperands: 0,
  summary: 'Show the hooks, rules, MCP servers, subagents, plugins and settings that are active here',
  example: 'loadout setup --agent codex',
  flags: LAUNCH_FLAGS,
  run: (invocation) =>
    answer(
      invocation,
      ({ agent, session }) => ({
        refusal: agent.instructions(session).refusal,
        items: setupOf(agent, session).map((item) => {
          const { kind, name, status, reason, scope, group, detail } = item;
          const parts = item.parts?.map((part) => ({ kind: part.kind, name: part.name, ...placeOf(session, part) }));
          return { kind, name, ...placeOf(session, item), status, reason, scope, group, detail, parts };
        }),
      }),
      'setup',
    ),
};

export const explainCommand: Command = {
  name: 'explain',
  operands: '',
  maxOperands: 0,
  summary: 'Show what each agent decides about a tool call, and which hooks fire. Nothing is run',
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
      ({ agent, session }) => {
        const { decision, reason, parts, rules, hooks } = explain(agent, session, call);
        return {
          decision,
          reason,
          parts,
          rules: rules.map((rule) => ({
            text: rule.text,
            ...placeOf(session, rule),
            effect: rule.effect,
            decides: rule.decides,
          })),
          hooks: hooks.map((hook) => ({
            event: hook.event,
            command: hook.command,
            ...placeOf(session, hook),
            condition: hook.condition,
          })),
        };
      },
      (viewpoint) => explainReport(viewpoint, call).text,
    );
  },
};

function answer(
  invocation: Invocation,
  asJson: (launched: Launched, file: string | undefined) => object,
  asText: ViewName | ((viewpoint: Viewpoint) => string),
): number {
  const { terminal } = invocation;
  const viewpoint = viewpointOf(invocation);
  const sort = flagValue(invocation, 'sort') === 'cost' ? 'cost' : 'listing';
  if (flagValue(invocation, 'format') === 'json') {
    terminal.print(
      json({ agents: viewpoint.launched.map((each) => ({ agent: each.agent.id, ...asJson(each, viewpoint.file) })) }),
    );
  } else if (typeof asText === 'string') printRows(rowsOf(asText, viewpoint, { sort, unfolds: () => true }), terminal);
  else terminal.print(inertLines(asText(viewpoint)));
  return 0;
}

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

function native({ workspace }: Session, path: string | undefined): string | undefined {
  return path && nativePath(workspace.host, path);
}

function placeOf(session: Session, source: Source): { path?: string; line: number } {
  return { path: native(session, source.path), line: lineOf(session.workspace, source) + 1 };
}
