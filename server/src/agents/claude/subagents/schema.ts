import { IGNORES_VALUE } from '../../../schema/consequences';
import { anything, boolean, number, oneOf, record, text } from '../../../schema/forms';
import type { Consequence, Fields, ForeignKey, MapSchema, TextSchema } from '../../../schema/schema';
import { type Node, spanInString } from '../../../syntax/tree';
import { EFFORT_FIELD, FRONTMATTER_POLICY, isScalar, modelField, noEffect } from '../frontmatter-fields';
import { hooksSchema } from '../hooks/schema';
import { nameRequirement } from './identity';
import { serverListSchema, skillListSchema } from './references';
import { toolListSchema } from './tools';

const DROPS_SUBAGENT: Consequence = { severity: 'error', effect: 'Claude Code drops this subagent' };

const FOREIGN_KEYS: Record<string, ForeignKey> = {
  // (agent-allowed-tools-key)
  ...Object.fromEntries(
    ['allowed-tools', 'allowedTools', 'allowed_tools'].map((key) => [
      key,
      { reason: `a subagent is limited by "tools", not by "${key}"`, renameTo: 'tools' },
    ]),
  ),
  ...Object.fromEntries(
    ['argument-hint', 'disable-model-invocation', 'user-invocable', 'when_to_use'].map((key) => [
      key,
      { reason: `"${key}" is a key of skills` },
    ]),
  ),
};

const NAME = text('What the model and the user call the subagent. The name of the file does not count.', {
  references: (node, { path, text: source }) => [
    { span: spanInString(source, node), path, offset: node.start, names: 'subagent' },
  ],
});
const DESCRIPTION = text(
  'When to hand a task to this subagent. The model chooses by this text, which is listed in every session.',
);

function isQuoted(pattern: RegExp): (node: Node) => boolean {
  return (node) => node.kind === 'string' && pattern.test(node.value);
}

function optionalFields(): Fields {
  const alsoAccepts = isQuoted(/^(?:true|false)$/);
  return {
    tools: toolListSchema('tools', 'The only tools that the subagent gets, by name. Left out, it gets all.'),
    disallowedTools: toolListSchema('disallowedTools', 'Tools to take away from those that it would get, by name.'),
    model: modelField('The model of the subagent.'),
    effort: EFFORT_FIELD,
    skills: skillListSchema(),
    memory: oneOf(
      ['user', 'project', 'local'],
      'Gives it a memory folder that outlasts the session: personal, shared in the project, or local to this checkout.',
    ),
    isolation: oneOf(['worktree', 'remote'], 'Runs it in a git worktree of its own, or in the cloud.'),
    maxTurns: number('How many turns it may take before it is stopped.', {
      integer: true,
      min: 1,
      alsoAccepts: isQuoted(/^[1-9]\d*$/),
    }),
    background: boolean('Whether it always runs in the background.', { default: false, alsoAccepts }),
    autoCompactWindow: number('The size in tokens at which its conversation is compacted.', {
      integer: true,
      min: 100_000,
    }),
    color: oneOf(
      ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan'],
      'The colour that marks it in the terminal.',
    ),
    initialPrompt: text(
      'Sent as the first prompt when it runs as the main conversation, by `--agent` or the `agent` setting.',
    ),
    omitClaudeMd: boolean('Starts it without the personal and project CLAUDE.md files.', {
      default: false,
      alsoAccepts,
    }),
    ...Object.fromEntries(
      ['observer', 'observerMessage', 'observeSubagents', 'experimental'].map((key) => [
        key,
        anything('Claude Code recognises this key, but does not document it.', { deprecated: true }),
      ]),
    ),
  };
}

function privilegedFields(): Fields {
  return {
    permissionMode: oneOf(
      ['default', 'manual', 'acceptEdits', 'auto', 'dontAsk', 'plan', 'bypassPermissions'],
      'How it asks for approval. `bypassPermissions` holds only if the session has it too.',
      { guarded: true },
    ),
    mcpServers: serverListSchema(),
    hooks: hooksSchema('subagent'),
  };
}

export function subagentSchema(): MapSchema {
  const optional = Object.entries({ ...optionalFields(), ...privilegedFields() });
  const fields = {
    name: { ...NAME, requires: nameRequirement },
    description: { ...DESCRIPTION, requires: (value) => (value === '' ? 'filled in' : undefined) } satisfies TextSchema,
    ...Object.fromEntries(optional.map(([key, field]) => [key, { onInvalid: IGNORES_VALUE, ...field }])),
  };
  return record(fields, undefined, {
    ...FRONTMATTER_POLICY,
    required: ['name', 'description'],
    onInvalid: DROPS_SUBAGENT,
    foreignKeys: FOREIGN_KEYS,
  });
}

/** Nothing is required, and nothing that grants or runs something counts (agent-plugin-no-name, agent-plugin-restricted-keys). */
export function pluginSubagentSchema(): MapSchema {
  const refused = ['permissionMode', 'mcpServers', 'hooks'].map((name) => {
    const field = anything('Does nothing in the subagent of a plugin.', {
      deprecated: true,
      check: (node, _, { key }) => [noEffect(key ?? node, name, 'the subagent of a plugin may not set it')],
    });
    return [name, field] as const;
  });
  const fields = {
    name: { ...NAME, alsoAccepts: isScalar },
    description: { ...DESCRIPTION, alsoAccepts: isScalar },
    ...optionalFields(),
    ...Object.fromEntries(refused),
  };
  return record(fields, undefined, { ...FRONTMATTER_POLICY, foreignKeys: FOREIGN_KEYS });
}
