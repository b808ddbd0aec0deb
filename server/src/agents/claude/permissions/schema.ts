import type { Effect } from '../../../model/effect';
import { either, list, text } from '../../../schema/forms';
import type { TextSchema, UnionSchema } from '../../../schema/schema';
import { spanInString, type StringNode } from '../../../syntax/tree';
import { checkRule, checkRuleList } from './check';
import { explainRule } from './explain';

import { ruleReferences, suggestRules } from './names';
import { parseRule, rulesIn, type RuleUse, splitRules, type WrittenRule } from './rule';

const MAX_EXPLAINED = 8;

/** A string that holds one rule: an entry of `permissions.allow`, or a hook's `if`. */
export function ruleSchema(use: RuleUse, description?: string): TextSchema {
  return text(description, {
    guarded: true,
    check: (node, file, { parent }) => checkRule(ruleOf(node), use, file, parent?.node),
    explain: (node, file) => explainRule(ruleOf(node), use, file),
    references: (node, file) => ruleReferences({ ...ruleOf(node), span: spanInString(file.text, node) }, file),
    suggest: (file, { typed }) => suggestRules(file, typed),
  });
}

function ruleOf(node: StringNode): WrittenRule {
  return { ...parseRule(node.value), node, span: node };
}

/** Rules in frontmatter: a list, or one string with commas or spaces between them. */
export function ruleListSchema(effect: Effect, description: string): UnionSchema {
  const rules = text(undefined, {
    check: (node, file) => checkRuleList(node, effect, file),
    explain: (node, file) =>
      rulesIn(file.text, node)
        .slice(0, MAX_EXPLAINED)
        .flatMap((rule) => explainRule(rule, effect, file)?.split('\n')[0] ?? [])
        .map((line) => `- ${line}`)
        .join('\n'),
    references: (node, file) => rulesIn(file.text, node).flatMap((rule) => ruleReferences(rule, file)),
    suggest: (file, { typed, offset }) => {
      const current = splitRules(typed).at(-1);
      const last =
        current && (current.end === typed.length || /\([^)]*$/.test(current.text)) ? typed.slice(current.start) : '';
      const span = { start: offset - last.length, end: offset };
      return suggestRules(file, last).map((suggestion) => ({ ...suggestion, span }));
    },
  });
  return either([rules, list(rules)], description, { guarded: true });
}
