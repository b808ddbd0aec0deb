import { list, record, text } from '../../../../schema/forms';
import type { Consequence, ForeignKey } from '../../../../schema/schema';
import { flag, integer, pathText, unsigned } from './forms';
import { modelName, reasoningEffort } from './models';

export const AGENT_DROPPED = { severity: 'error', effect: 'Codex drops this agent' } satisfies Consequence;

export const nicknameCandidates = list(text(), 'Names to show for running copies of this agent.', {
  example: ['${1:Ada}'],
});

const BELONGS_IN_FILE: ForeignKey = { reason: 'an agent\'s settings go in the file that its "config_file" names' };
const FILE_KEYS = [
  'name',
  'model',
  'model_reasoning_effort',
  'model_reasoning_summary',
  'model_verbosity',
  'developer_instructions',
  'instructions',
];
const COMES_FROM_PARENT: ForeignKey = { reason: 'an agent always has the permissions of the session that spawns it' };

const role = record(
  {
    description: text('Tells the model when to use this agent. Required, here or in its file.'),
    config_file: pathText("A TOML file with the agent's settings."),
    nickname_candidates: nicknameCandidates,
  },
  'A custom agent, named by its key.',
  {
    example: { description: '${1:When to use it}', config_file: 'agents/${2:name}.toml' },
    foreignKeys: {
      ...Object.fromEntries(FILE_KEYS.map((key) => [key, BELONGS_IN_FILE])),
      sandbox_mode: COMES_FROM_PARENT,
      approval_policy: COMES_FROM_PARENT,
    },
  },
);

export const agentsTable = record(
  {
    enabled: flag('Whether the model may spawn agents.', true),
    max_concurrent_threads_per_session: unsigned('How many agents may run at once. At least 1.'),
    max_threads: unsigned('Another name for `max_concurrent_threads_per_session`.'),
    max_depth: integer('How deeply agents may spawn further agents.'),
    job_max_runtime_seconds: unsigned('How long a worker of an agent job may run.'),
    interrupt_message: flag("Whether the model is told when an agent's turn is interrupted.", true),
    default_subagent_model: modelName('The model of an agent that names none.'),
    default_subagent_reasoning_effort: reasoningEffort('How hard an agent thinks, unless it says otherwise.'),
  },
  'Limits on subagents. Any other key declares a custom agent.',
  { others: role, example: { max_concurrent_threads_per_session: 4 } },
);
