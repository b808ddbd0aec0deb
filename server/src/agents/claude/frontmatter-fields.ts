// Values that skills, commands and subagents read alike.
import type { ParsedFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { nearMiss } from '../../model/spelling';
import { didYouMean, quote } from '../../model/wording';
import { OWN_KEY } from '../../schema/consequences';
import { boolean, either, number, oneOf } from '../../schema/forms';
import type { Policy, Schema } from '../../schema/schema';
import type { Node, StringNode } from '../../syntax/tree';
import { changeFixes } from '../shared/fixes';

const MODEL_ALIASES = ['inherit', 'sonnet', 'opus', 'haiku', 'fable', 'best', 'opusplan'];

/** People keep keys of their own in frontmatter. */
export const FRONTMATTER_POLICY: Policy = {
  onUnknownKey: OWN_KEY,
  allowsNull: true,
};

export function isScalar({ kind }: Node): boolean {
  return kind !== 'list' && kind !== 'map';
}

export function modelField(description: string): Schema {
  return oneOf(MODEL_ALIASES, `${description} An alias, a model id, or \`inherit\` for the model of the session.`, {
    open: true,
    default: 'inherit',
    check: modelProblems,
  });
}

/** Cloud providers wrap ids in their own ways, and a gateway may know any name (skill-model-unknown, agent-model-default). */
export function modelProblems(node: StringNode, { document }: ParsedFile): Problem[] {
  const model = node.value
    .trim()
    .toLowerCase()
    .replace(/\[1m\]$/, '');
  if (model === '' || MODEL_ALIASES.includes(model) || /claude-\S+$|^arn:/.test(model)) return [];
  const meant =
    model === 'default'
      ? 'inherit'
      : (MODEL_ALIASES.find((alias) => model.includes(alias)) ?? nearMiss(model, MODEL_ALIASES));
  return [
    {
      rule: 'model-not-recognized',
      severity: 'warning',
      span: node,
      message: `Claude Code asks the API for a model named ${quote(node.value)}: it is neither an alias nor a Claude model id, so only a gateway could know it.${didYouMean(meant)}`,
      fixes: changeFixes(document, node, meant),
    },
  ];
}

export const EFFORT_FIELD: Schema = either(
  [
    oneOf(['low', 'medium', 'high', 'xhigh', 'max'], undefined, {
      ignoreCase: true,
      alsoAccepts: (node) => node.kind === 'string' && /^\d+$/.test(node.value),
    }),
    number(undefined, { integer: true }),
  ],
  'How hard the model thinks, in place of the level of the session.',
);

export function noEffect(span: Problem['span'], key: string, reason: string): Problem {
  return {
    rule: 'key-has-no-effect',
    severity: 'warning',
    span,
    message: `Claude Code ignores ${quote(key)}: ${reason}.`,
  };
}

/** Any other word is false (skill-boolean-yes, skill-boolean-quoted, skill-boolean-unknown-word). */
export function flag(description: string, fallback?: boolean): Schema {
  return boolean(description, {
    default: fallback,
    alsoAccepts: (node) => 'value' in node && /^(?:true|false|yes|no|on|off|1|0)$/i.test(String(node.value).trim()),
    onInvalid: { severity: 'warning', effect: 'Claude Code takes this for false' },
  });
}
