import type { ParsedFile } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import { entriesOf, nodeAt, type StringNode } from '../../../../syntax/tree';
import { modelProblems } from '../../frontmatter-fields';
import { MODELS_TO_PICK } from '../../listing/models';
import { lenient } from '../consequences';
import { onByDefault, strings } from './common';

const EFFORTS = ['low', 'medium', 'high', 'xhigh'];
const model = (description?: string): Fields[string] => oneOf(MODELS_TO_PICK, description, { open: true });

const effortLevel = lenient(oneOf(EFFORTS, 'How hard the model thinks, where it supports effort levels.'));
const maxEffortLevel = lenient(oneOf([...EFFORTS, 'max'], 'The highest effort that can be chosen.'));

/** A file that sets up a gateway or a model of its own knows names that we do not (settings-model-unknown). */
function checkMainModel(node: StringNode, file: ParsedFile): Problem[] {
  const { root } = file.document;
  const hasOwnModels =
    entriesOf(nodeAt(root, 'env')).some(({ key }) => /^ANTHROPIC_|^CLAUDE_CODE_USE_/.test(key.value)) ||
    ['modelPicker', 'modelOverrides', 'availableModels'].some((key) => nodeAt(root, key));
  if (hasOwnModels) return [];
  if (node.value !== 'default') return modelProblems(node, file);
  const message = 'Claude Code asks the API for a model named "default". For the default model, leave "model" out.';
  return [{ rule: 'model-not-recognized', severity: 'warning', span: node, message }];
}

const COMPACT_WINDOW = { integer: true, min: 100_000 } as const;

export const MODEL_KEYS: Fields = {
  model: oneOf(MODELS_TO_PICK, 'The model that sessions start with: an alias or an id. It goes to the API unchecked.', {
    open: true,
    check: checkMainModel,
  }),
  fallbackModel: list(model(), 'Models to try, in order, when the main one is overloaded or unavailable.'),
  advisorModel: model('The model that the advisor tool consults.'),
  availableModels: list(model(), 'The only models that users may pick: aliases, ids or prefixes of ids.'),
  availableModelsMatch: lenient(
    oneOf(['prefix', 'exact'], 'Whether an entry of `availableModels` also covers longer ids.', { default: 'prefix' }),
  ),
  enforceAvailableModels: boolean('Holds the default model to `availableModels` too.'),
  deniedModels: lenient(list(model(), 'Models that users may not pick, even if `availableModels` lists them.')),
  modelOverrides: mapOf(text(), "For each Anthropic model id, the provider's id to send instead."),
  modelPicker: lenient(
    record(
      {
        options: list(
          record(
            {
              model: model('The alias or id that the row selects.'),
              label: text('The title of the row.'),
              description: text('The line below the title.'),
              behavesAs: text('For a model that Claude Code does not know, a known one to treat it as.'),
            },
            undefined,
            { required: ['model'] },
          ),
          'The rows, in order.',
        ),
        replaceBuiltInOptions: boolean('Hides the built-in rows, except Default.'),
      },
      'Your own rows in the `/model` picker.',
      { required: ['options'] },
    ),
  ),
  modelPricing: lenient(
    record(
      {
        multiplier: number('A factor on the prices.', { above: 0, max: 10 }),
        overrides: mapOf(mapOf(anything()), 'Prices by model.'),
      },
      "Your organization's rates, for the costs that Claude Code reports.",
    ),
  ),
  modelSettings: lenient(
    mapOf(
      record({
        effortLevel,
        maxEffortLevel,
        autoCompactWindow: either(
          [number(undefined, COMPACT_WINDOW), oneOf(['auto'])],
          'The window at which this model compacts, in tokens.',
        ),
      }),
      'Settings for single models, by model name.',
    ),
  ),
  effortLevel,
  maxEffortLevel,
  lockedEffortLevel: lenient(oneOf(EFFORTS, 'An effort level that nobody can change.')),
  alwaysThinkingEnabled: onByDefault('Whether models that can think before they answer do so.'),
  showThinkingSummaries: boolean("Shows summaries of the model's thinking."),
  fastMode: boolean('Turns fast mode on.'),
  fastModePerSessionOptIn: boolean('Starts every session with fast mode off.'),
  switchModelsOnFlag: boolean('Goes on with another model when safeguards flag a message, instead of pausing.'),
  autoContinueAtUsageLimit: boolean('Waits for a usage limit to reset, and then goes on with the task.'),
  promptCacheTtl: lenient(oneOf(['5m', '1h'], 'How long the prompt of the main conversation stays cached.')),
  subagentPromptCacheTtl: lenient(
    oneOf(['5m', '1h'], 'How long prompts of subagents and other side work stay cached.'),
  ),
  autoCompactEnabled: onByDefault('Summarizes the conversation when the context fills up.'),
  autoCompactWindow: lenient(number('The size of context at which it is compacted, in tokens.', COMPACT_WINDOW)),
  precomputeCompactionEnabled: boolean('Prepares the summary in the background, before compaction needs it.'),
  idleCompaction: boolean('Whether a long conversation may be compacted while the session is idle.'),
  language: text('The language that Claude answers and takes dictation in.'),
  companyAnnouncements: strings('Messages for the start of a session. One is picked at random.'),
};
