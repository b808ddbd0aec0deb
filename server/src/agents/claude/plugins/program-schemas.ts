// Language servers and monitors. Both are strict: an unknown key is a fault.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { anything, boolean, list, mapOf, number, oneOf, record, text } from '../../../schema/forms';
import type { Consequence, ListSchema, MapSchema, Place } from '../../../schema/schema';
import { renameKey } from '../../../syntax/edits';
import type { MapNode, StringNode } from '../../../syntax/tree';
import { splitCommandFixes } from '../../shared/mcp-launch';
import { violation } from '../../shared/mistakes';
import { repeatedNames } from '../../shared/plugin-paths';

const filled = { requires: (value: string) => (value === '' ? 'more than empty text' : undefined) };
const milliseconds = { integer: true, above: 0 };

/** One fault drops every server (plugin-lsp-one-bad). */
export function lspServersSchema(loss: Consequence): MapSchema {
  const server = record(
    {
      command: text('The program to start, without its arguments. The user must have installed it.', {
        ...filled,
        check: checkLspCommand,
      }),
      extensionToLanguage: mapOf(text(undefined, filled), 'The language id for each file extension, with its dot.', {
        check: checkExtensions,
        example: { '.${1:go}': '${2:go}' },
      }),
      args: list(text(), 'Its arguments, one for each item.'),
      transport: oneOf(['stdio', 'socket'], 'How Claude Code talks to it.', { default: 'stdio' }),
      env: mapOf(text(), 'Variables to set for it.', { secret: true }),
      initializationOptions: anything('Sent with the `initialize` request.'),
      settings: anything('Sent with `workspace/didChangeConfiguration`.'),
      workspaceFolder: text('The folder that it works on.'),
      startupTimeout: number('How long it may take to start, in milliseconds.', milliseconds),
      shutdownTimeout: number('How long it may take to stop, in milliseconds.', milliseconds),
      requestTimeout: number('How long it may take to answer, in milliseconds.', milliseconds),
      restartOnCrash: boolean('Whether it is started again after a crash.'),
      maxRestarts: number('How often it is started again.', { integer: true, min: 0 }),
      diagnostics: boolean('Whether the model is told of its diagnostics after an edit.', { default: true }),
    },
    'A language server.',
    {
      required: ['command', 'extensionToLanguage'],
      example: { command: '${1:gopls}', extensionToLanguage: { '.${2:go}': '${3:go}' } },
    },
  );
  return mapOf(server, 'Language servers by name, which give Claude Code diagnostics and code navigation.', {
    onInvalid: loss,
    onUnknownKey: loss,
    guarded: true,
  });
}

function checkLspCommand(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  if (!node.value.includes(' ') || node.value.startsWith('/')) return [];
  const fixes = splitCommandFixes(file.document, place.parent?.node, node);
  return [violation(file, place, { reason: '"command" must hold no spaces. Arguments go in "args".', fixes })];
}

function checkExtensions({ entries }: MapNode, file: ParsedFile, place: Place): Problem[] {
  if (entries.length === 0) return [violation(file, place, { reason: '"extensionToLanguage" must not be empty.' })];
  return entries
    .filter(({ key }) => !/^\../.test(key.value))
    .map(({ key }) => {
      const dotted = `.${key.value.replace(/^\*?\.?/, '')}`;
      const fix = { title: `Change to ${quote(dotted)}`, edits: [renameKey(file.document, key, dotted)] };
      return violation(file, place, {
        span: key,
        reason: 'an extension must start with a dot.',
        fixes: dotted === '.' ? [] : [fix],
      });
    });
}

/** (plugin-monitor-no-description) */
export function monitorsSchema(loss: Consequence): ListSchema {
  const monitor = record(
    {
      name: text('Unique within the plugin.', filled),
      command: text('A shell command that keeps running. Each line that it prints reaches the model.', filled),
      description: text('What it watches, for the task list.', filled),
      when: oneOf(['always'], 'When it starts: `always`, or `on-skill-invoke:NAME` for the first use of a skill.', {
        open: true,
        default: 'always',
        requires: (value) =>
          /^always$|^on-skill-invoke:./.test(value) ? undefined : '"always" or "on-skill-invoke:NAME"',
      }),
    },
    'A command that runs in the background of a session.',
    {
      required: ['name', 'command', 'description'],
      example: { name: '${1:errors}', command: '${2:tail -F error.log}', description: '${3:The error log}' },
    },
  );
  return list(monitor, 'Commands that run in the background and report to the model.', {
    onInvalid: loss,
    onUnknownKey: loss,
    guarded: true,
    check: (node, file, place) =>
      repeatedNames(node).map((span) => violation(file, place, { span, reason: 'another monitor has this name.' })),
  });
}
