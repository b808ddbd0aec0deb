import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { anything, boolean, list, mapOf, number, oneOf, record, tagged, text } from '../../../schema/forms';
import type { Fields, ForeignKey, MapSchema, Place, Schema, Traits } from '../../../schema/schema';
import { type BooleanNode, type MapNode, nodeAt } from '../../../syntax/tree';
import { checkTimeout } from '../../shared/hooks/command-checks';
import { eventAt } from '../../shared/hooks/events';
import { NOTE_FIELDS } from '../../shared/hooks/notes';
import { likelyType } from '../../shared/hooks/shapes';
import { lenient } from '../settings/consequences';
import { commandTraits } from './command';
import { conditionSchema } from './condition';
import { CLAUDE_EVENTS } from './events';
import type { HookHost } from './hosts';

const NO_SWITCH: ForeignKey = { reason: 'a hook has no switch of its own, so it runs all the same' };

const FOREIGN_KEYS: Record<string, ForeignKey> = {
  enabled: NO_SWITCH,
  disabled: NO_SWITCH,
  matcher: { reason: '"matcher" belongs on the group, beside "hooks"' },
  continueOnBlock: { reason: '"continueOnBlock" counts only on a handler of type "prompt"' },
  commandWindows: { reason: 'only Codex reads "commandWindows"' },
};

const onFailure = oneOf(
  ['continue', 'block'],
  'Whether a hook that fails or times out lets the action go on, or blocks it.',
  { default: 'continue' },
);
const NOT_EMPTY = { requires: (value: string) => (value === '' ? 'some text' : undefined) };
const model = text('The model that judges. Left out, a fast one is used.');

export function handlerSchema(host: HookHost): Schema {
  const common: Fields = {
    ...NOTE_FIELDS,
    if: conditionSchema(),
    timeout: number('How many seconds the handler may take.', { above: 0, check: checkTimeout }),
    statusMessage: text('Shown beside the spinner while the handler runs.'),
    once: boolean('Runs the handler once in a session and then removes it. Only in skills.', {
      default: false,
      check: host === 'skill' ? undefined : checkOnce,
    }),
  };
  const variant = (
    description: string,
    required: readonly string[],
    fields: Fields,
    traits?: Traits<MapNode>,
  ): MapSchema =>
    record({ ...fields, ...common }, description, {
      required,
      foreignKeys: FOREIGN_KEYS,
      check: checkSupport,
      ...traits,
    });
  return tagged(
    {
      key: 'type',
      description:
        'What the handler does: run a command, post to a URL, call an MCP tool, or ask a model or a subagent.',
      likelyValue: likelyType,
    },
    {
      command: variant(
        'Runs a command, with the event as JSON on stdin.',
        ['command'],
        {
          command: text('A command for `/bin/sh`. With `args`, the name or path of one program.'),
          args: list(text(), 'Arguments for `command`, which then runs without a shell.'),
          shell: oneOf(['bash', 'powershell'], 'The kind of shell. On Linux and macOS, `bash` still means `/bin/sh`.', {
            default: 'bash',
          }),
          async: boolean('Runs in the background, where it cannot block.', { default: false }),
          asyncRewake: boolean('Runs in the background, and wakes Claude if it exits with code 2.', { default: false }),
          rewakeMessage: text('What Claude is told when `asyncRewake` wakes it.', NOT_EMPTY),
          rewakeSummary: text('What the user is shown when `asyncRewake` wakes Claude.', NOT_EMPTY),
          onFailure,
        },
        commandTraits(host),
      ),
      http: variant('Posts the event as JSON to a URL.', ['url'], {
        url: text('Where the event is posted.', { requires: (url) => (URL.canParse(url) ? undefined : 'a full URL') }),
        headers: mapOf(text(), 'Request headers. `$NAME` is filled in if `allowedEnvVars` lists it.', { secret: true }),
        allowedEnvVars: list(text(), 'The environment variables that `headers` may use.'),
        onFailure,
      }),
      mcp_tool: variant('Calls a tool of a connected MCP server.', ['server', 'tool'], {
        server: text('The name of the MCP server.'),
        tool: text('The name of the tool on that server.'),
        input: mapOf(
          anything(),
          "The tool's arguments. `${tool_input.file_path}` and the like are filled in from the event.",
          { secret: true },
        ),
        // (hook-mcp-tool-bad-on-failure)
        onFailure: lenient(onFailure),
      }),
      prompt: variant('Asks a model to judge the event.', ['prompt'], {
        prompt: text('The question. `$ARGUMENTS` stands for the event as JSON.'),
        model,
        continueOnBlock: boolean('When the model says no, Claude is told why and carries on.', { default: false }),
      }),
      agent: variant('Lets a subagent with tools look into the event.', ['prompt'], {
        prompt: text('What to verify. `$ARGUMENTS` stands for the event as JSON.'),
        model,
      }),
    },
    'What runs when the event fires.',
    { example: { type: 'command', command: '${1:command}' } },
  );
}

/** (hook-types-on-session-start) */
function checkSupport(handler: MapNode, _file: ParsedFile, place: Place): Problem[] {
  const site = eventAt(CLAUDE_EVENTS, place);
  const type = nodeAt(handler, 'type');
  if (type?.kind !== 'string' || !site?.event.skips?.includes(type.value)) return [];
  const message = `Claude Code never runs this hook: ${site.name} does not support ${type.value} handlers.`;
  return [{ rule: 'hook-handler-skipped', severity: 'warning', span: type, message }];
}

/** (hook-once-in-settings) */
function checkOnce(node: BooleanNode): Problem[] {
  const message = 'Claude Code runs this hook every time: "once" counts only in skills.';
  return node.value ? [{ rule: 'hook-option-ignored', severity: 'warning', span: node, message }] : [];
}
