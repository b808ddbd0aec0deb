import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { anything, boolean, mapOf, number, oneOf, record, tagged, text } from '../../../schema/forms';
import type { Fields, ForeignKey, Place, Schema } from '../../../schema/schema';
import { entriesOf, itemsOf, type Node } from '../../../syntax/tree';
import { checkTimeout } from '../../shared/hooks/command-checks';
import { eventAt } from '../../shared/hooks/events';
import { NOTE_FIELDS } from '../../shared/hooks/notes';
import { likelyType } from '../../shared/hooks/shapes';
import { violation } from '../../shared/mistakes';
import { twoSpellingsCheck } from '../strict-json';
import { commandTraits } from './command';
import { CODEX_EVENTS } from './events';
import { checkOptions } from './options';

const FOREIGN_KEYS: Record<string, ForeignKey> = {
  // (hooks-unknown-handler-field)
  if: { reason: 'only Claude Code reads "if", so this hook fires for every call that the matcher lets through' },
  once: { reason: 'only Claude Code reads "once", so this hook fires every time' },
  args: { reason: 'only Claude Code reads "args", so the command runs without them' },
  shell: { reason: 'only Claude Code reads "shell"; use "commandWindows" for Windows' },
  matcher: { reason: '"matcher" belongs on the group, beside "hooks"' },
  enabled: { reason: 'a hook is switched off with /hooks, so this one runs all the same' },
  timeoutSec: { reason: 'the key is "timeout"', renameTo: 'timeout' },
  timeout_sec: { reason: 'the key is "timeout"', renameTo: 'timeout' },
};

const OPTIONAL = { allowsNull: true };

const checkWindowsKeys = twoSpellingsCheck([['commandWindows', 'command_windows']]);

/** Codex keeps them as TOML, which has no null (hooks-mcp-null-input). */
function checkArguments(input: Node, file: ParsedFile, place: Place): Problem[] {
  const nullsIn = (node: Node): Node[] =>
    node.kind === 'null' ? [node] : [...itemsOf(node), ...entriesOf(node).map(({ value }) => value)].flatMap(nullsIn);
  return nullsIn(input).map((span) =>
    violation(file, place, { span, reason: "a tool's arguments may not hold null." }),
  );
}

export function handlerSchema(): Schema {
  const common: Fields = {
    ...NOTE_FIELDS,
    timeout: number('How many whole seconds the handler may take.', {
      integer: 'strict',
      min: 0,
      default: 600,
      check: (node, file, place) => (eventAt(CODEX_EVENTS, place)?.event.isHurried ? [] : checkTimeout(node, file)),
      ...OPTIONAL,
    }),
    statusMessage: text('Shown while the handler runs.', OPTIONAL),
    onFailure: oneOf(
      ['continue', 'block'],
      'Whether a hook that fails or times out lets the action go on, or blocks it.',
      { default: 'continue', ...OPTIONAL },
    ),
  };
  const onWindows = text('The command to run instead on Windows.', OPTIONAL);
  const unsupported = mapOf(anything(), 'Codex reads this type of handler, but does not run it.', {
    check: checkOptions,
  });
  return tagged(
    {
      key: 'type',
      description: 'What the handler does: run a command, or call an MCP tool. Codex skips `prompt` and `agent`.',
      likelyValue: (handler) => ['command', 'mcp_tool'].find((type) => type === likelyType(handler)),
    },
    {
      command: record(
        {
          command: text(
            "A command for the user's shell. It runs in the folder that Codex was started in.",
            commandTraits,
          ),
          commandWindows: onWindows,
          command_windows: { ...onWindows, deprecated: true },
          async: boolean('Runs in the background, where it cannot block.', { default: false }),
          additionalContextLimit: number('How many tokens of `additionalContext` reach the model in full.', {
            integer: 'strict',
            min: 0,
            default: 2500,
            ...OPTIONAL,
          }),
          ...common,
        },
        'Runs a command, with the event as JSON on stdin.',
        {
          required: ['command'],
          foreignKeys: FOREIGN_KEYS,
          check: (...found) => [...checkWindowsKeys(...found), ...checkOptions(...found)],
        },
      ),
      mcp_tool: record(
        {
          server: text('The name of the MCP server.'),
          tool: text('The name of the tool on that server.'),
          input: mapOf(anything(), "The tool's arguments.", { secret: true, check: checkArguments }),
          ...common,
        },
        'Calls a tool of a connected MCP server.',
        { required: ['server', 'tool'], foreignKeys: FOREIGN_KEYS, check: checkOptions },
      ),
      prompt: unsupported,
      agent: unsupported,
    },
    'What runs when the event fires.',
    { example: { type: 'command', command: '${1:command}' } },
  );
}
