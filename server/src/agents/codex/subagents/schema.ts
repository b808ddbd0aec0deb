import { IGNORES_KEY } from '../../../schema/consequences';
import { record, text } from '../../../schema/forms';
import type { Fields, ForeignKey, MapSchema, Schema } from '../../../schema/schema';
import { spanInString } from '../../../syntax/tree';
import { once } from '../../../workspace/memo';
import { FOREIGN_KEYS } from '../config/keys/foreign';
import { notBlank } from '../config/keys/forms';
import { AGENT_DROPPED, nicknameCandidates } from '../config/keys/roles';
import { configFields } from '../config/schema';
import { APPLIED_KEYS } from './applied-keys';

const CLAUDE_ONLY: ForeignKey = {
  reason: 'only Claude Code has this key, and an agent may hold none that Codex does not know',
};
const INSTRUCTIONS: ForeignKey = {
  reason: 'the key must be called "developer_instructions"',
  renameTo: 'developer_instructions',
};

const AGENT_FOREIGN_KEYS: Readonly<Record<string, ForeignKey>> = {
  ...FOREIGN_KEYS,
  color: CLAUDE_ONLY,
  disallowedTools: CLAUDE_ONLY,
  permissionMode: CLAUDE_ONLY,
  maxTurns: CLAUDE_ONLY,
  effort: { reason: 'the key must be called "model_reasoning_effort"', renameTo: 'model_reasoning_effort' },
  prompt: INSTRUCTIONS,
  system_prompt: INSTRUCTIONS,
};

const agentFields = once((): Fields => {
  const inherited = Object.entries(configFields(AGENT_DROPPED)).map(([key, field]): [string, Schema] => [
    key,
    // Only an unknown key at the top level drops the agent (agent-unknown-key).
    { onUnknownKey: IGNORES_KEY, ...field, ...(APPLIED_KEYS.has(key) ? {} : unapplied(field)) },
  ]);
  return {
    ...Object.fromEntries(inherited),
    name: text('The name by which the model spawns this agent. The name of the file plays no part.', {
      references: (node, { text: source, path }) => [
        { span: spanInString(source, node), path, offset: node.start, names: 'subagent' },
      ],
    }),
    description: text('Tells the model when to use this agent.', { requires: notBlank }),
    developer_instructions: text('What the agent is told to do.', { requires: notBlank }),
    nickname_candidates: nicknameCandidates,
  };
});

function unapplied({ description = '' }: Schema): Pick<Schema, 'description' | 'deprecated'> {
  return { description: `${description} In an agent's file it loads, but the parent's value holds.`, deprecated: true };
}

/** A file that a table names needs no key of its own (agent-declared-role-file). */
export function agentSchema(required: readonly string[]): MapSchema {
  const fields = agentFields();
  const name: Fields = required.includes('name') ? { name: { ...fields.name, requires: notBlank } as Schema } : {};
  return record({ ...fields, ...name }, 'A custom agent.', {
    required,
    onInvalid: AGENT_DROPPED,
    onUnknownKey: AGENT_DROPPED,
    foreignKeys: AGENT_FOREIGN_KEYS,
  });
}
