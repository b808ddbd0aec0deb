// Keys that choose and tune the model, and that say what it is told.
import type { ParsedFile } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { nearMiss } from '../../../../model/spelling';
import { didYouMean, quote } from '../../../../model/wording';
import { list, oneOf, text } from '../../../../schema/forms';
import type { Fields, TextSchema } from '../../../../schema/schema';
import { entryOf, type StringNode } from '../../../../syntax/tree';
import { changeFixes } from '../../../shared/fixes';
import { EFFORTS as BUNDLED_EFFORTS } from '../../listing/models';
import { suggestModels } from '../names';
import { flag, integer, pathText, strings, unsigned } from './forms';

const EFFORTS = ['none', 'minimal', ...BUNDLED_EFFORTS];
const TIERS = ['default', 'priority', 'fast', 'flex', 'ultrafast'];
const CLAUDE_ALIASES = ['inherit', 'haiku', 'sonnet', 'opus'];

export function modelName(description: string): TextSchema {
  return text(description, { suggest: suggestModels, check: claudeAliasProblems });
}

/** Any text loads (config-effort-open-set). */
export function reasoningEffort(description: string): TextSchema {
  return oneOf(EFFORTS, `${description} Which levels exist depends on the model.`, {
    open: true,
    requires: (value) => (value === '' ? 'the name of a level, such as "high"' : undefined),
    check: misspeltEffortProblems,
  });
}

function claudeAliasProblems(node: StringNode): Problem[] {
  if (!CLAUDE_ALIASES.includes(node.value)) return [];
  const message = `Codex asks its provider for a model named ${quote(node.value)}: that is a short name of Claude Code's.`;
  return [{ rule: 'invalid-value', severity: 'warning', span: node, message }];
}

function misspeltEffortProblems(node: StringNode, { document }: ParsedFile): Problem[] {
  const meant = EFFORTS.includes(node.value) ? undefined : nearMiss(node.value, EFFORTS);
  if (meant === undefined) return [];
  const message = `Codex does not correct this effort: none of its models has a level ${quote(node.value)}.${didYouMean(meant)}`;
  return [
    { rule: 'invalid-value', severity: 'warning', span: node, message, fixes: changeFixes(document, node, meant) },
  ];
}

function unknownTierProblems(node: StringNode, { agent, document }: ParsedFile): Problem[] {
  if (TIERS.includes(node.value) || entryOf(document.root, 'model_catalog_json')) return [];
  const meant = nearMiss(node.value, TIERS);
  const message = `Codex leaves this tier out of its requests: no model of version ${agent.version} offers it.${didYouMean(meant)}`;
  return [
    { rule: 'invalid-value', severity: 'warning', span: node, message, fixes: changeFixes(document, node, meant) },
  ];
}

/** (fallback-paths) */
function fallbackPathProblems(node: StringNode): Problem[] {
  const message = 'Codex ignores this entry: it must be the name of a file, with no folder.';
  return node.value.includes('/') ? [{ rule: 'config-no-effect', severity: 'warning', span: node, message }] : [];
}

export const MODEL_FIELDS: Fields = {
  model: modelName('The model to use.'),
  review_model: modelName('The model for `/review`, if not the one of the session.'),
  model_reasoning_effort: reasoningEffort('How hard the model thinks.'),
  plan_mode_reasoning_effort: reasoningEffort('How hard the model thinks in Plan mode.'),
  model_reasoning_summary: oneOf(['auto', 'concise', 'detailed', 'none'], 'How fully the model sums up its reasoning.'),
  model_verbosity: oneOf(['low', 'medium', 'high'], "How long the model's answers are."),
  personality: oneOf(['none', 'friendly', 'pragmatic'], "The tone of the model's answers."),
  service_tier: oneOf(TIERS, 'The service tier to ask for.', { open: true, check: unknownTierProblems }),
  model_context_window: integer("The context window in tokens, up to the model's maximum. Skills get 2% of it."),
  model_auto_compact_token_limit: integer('The number of tokens at which the conversation is compacted.'),
  model_auto_compact_token_limit_scope: oneOf(
    ['total', 'body_after_prefix'],
    'Whether that limit counts the whole context, or only what follows the part carried over.',
  ),
  model_post_turn_compact_threshold_percent: unsigned('The threshold for compacting after a turn, in percent.', {
    max: 100,
  }),
  model_catalog_json: pathText('A JSON file that describes the models. Codex does not start without it.'),
  tool_output_token_limit: unsigned("The most tokens of a tool's output to keep in the conversation."),
  hide_agent_reasoning: flag("Whether to hide the model's reasoning from the output.", false),
  show_raw_agent_reasoning: flag('Whether to show raw reasoning, where the model gives it.', false),
};

export const INSTRUCTION_FIELDS: Fields = {
  developer_instructions: text('Text that is sent as a developer message, in addition to AGENTS.md.'),
  instructions: text('Text that replaces the system prompt. `model_instructions_file` beats it.'),
  model_instructions_file: pathText('A file that replaces the system prompt. Codex does not start without it.'),
  compact_prompt: text('The prompt with which the conversation is compacted.'),
  experimental_compact_prompt_file: pathText('A file with the prompt for compacting. Codex does not start without it.'),
  project_doc_max_bytes: unsigned("The bytes that a project's AGENTS.md files share, root first. 0 turns them off.", {
    default: 32768,
  }),
  project_doc_fallback_filenames: list(
    text(undefined, { check: fallbackPathProblems }),
    'File names to try, in order, in a folder that has no AGENTS.md.',
    {
      example: ['${1:CLAUDE.md}'],
    },
  ),
  project_root_markers: strings('Names of files or folders that mark the root of a project.', { default: ['.git'] }),
  include_apps_instructions: flag('Whether the model is told how to use apps.'),
  include_collaboration_mode_instructions: flag('Whether the model is told about the collaboration mode.'),
  include_environment_context: flag('Whether the model is told about its environment, such as the folder and shell.'),
  include_environment_context_time: flag('Whether what it is told about its environment includes the time.'),
  include_permissions_instructions: flag('Whether the model is told about its sandbox and approvals.'),
};
