import { AGENTS } from '../../agents';
import type { FileKind } from '../../agents/agent';
import { asJson } from '../../agents/shared/documents';
import type { AgentName } from '../../model/agent-file';
import { SEVERITIES } from '../../model/finding';
import { RULE_SUMMARIES } from '../../model/rules';
import { VERSION } from '../../model/version';
import { boolean, either, list, oneOf, record, text } from '../../schema/forms';
import type { Schema } from '../../schema/schema';

export const OPTIONS_FILE = '.loadout.json';

/** Each group of hints is the rules whose ids start so. */
export const HINT_GROUPS: ReadonlyMap<string, string> = new Map([
  ['specification', 'spec-'],
  ['portability', 'portability-'],
]);

export const LOADOUT: AgentName = { id: 'loadout', title: 'Agent Loadout', version: VERSION };

export const optionsKind: FileKind = {
  pattern: /\/\.loadout\.json$/,
  data: { parse: asJson, schema: ({ session }) => session.workspace.memo.get(optionsSchema, '', optionsSchema) },
};

function optionsSchema(): Schema {
  const severities = [...RULE_SUMMARIES].map(([id, summary]) => [id, oneOf([...SEVERITIES, 'off'], summary)] as const);
  const rules = record(Object.fromEntries(severities), 'A severity for each rule, or `off`.');
  const patterns = (description: string): Schema =>
    list(text(), `${description} Patterns are written as in .gitignore, from this file's folder.`);
  const override = record({ paths: patterns('The files that these rules are for.'), rules }, undefined, {
    required: ['paths', 'rules'],
    example: { paths: ['$1'], rules: {} },
  });
  return record(
    {
      $schema: text('Ignored.', { deprecated: true }),
      agents: list(
        oneOf(AGENTS.map(({ id }) => id)),
        'The agents that judge this project. Left out, each file is judged by the agents that read it.',
        { nonEmpty: true },
      ),
      ignore: patterns(
        'Files that get no findings. They still count in the views and budgets, as they do for the agent.',
      ),
      hints: either(
        [boolean(), list(oneOf([...HINT_GROUPS.keys()]))],
        'Turns on advice: `true` for all, or some of `specification` (the Agent Skills specification) and `portability`.',
        { default: false },
      ),
      rules,
      overrides: list(override, 'Rule severities for some paths. Later entries win.'),
    },
    'Options of Agent Loadout for this project, for the editor and the command line alike.',
    {
      onInvalid: {
        severity: 'error',
        effect: ({ document }, { parent }) =>
          `Agent Loadout ignores this ${parent && !document.problem ? 'option' : 'whole file'}`,
      },
    },
  );
}
