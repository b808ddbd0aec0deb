import type { Fix } from '../model/finding';
import { nearMiss } from '../model/spelling';
import { didYouMean, quote } from '../model/wording';
import { replaceValue, writeValue } from '../syntax/edits';
import type { Document, Node, NumberNode, StringNode, Value } from '../syntax/tree';
import { describeNode, describeSchema } from './describe';
import type { Fault } from './faults';
import { likelyFixes } from './likely-fixes';
import { branchesOf, hasForm, isRequired } from './places';
import type { NumberSchema, Place, Schema, TextSchema } from './schema';

type ValueFault = Pick<Fault, 'rule' | 'reason' | 'fixes'>;

export function valueFault(place: Place, document: Document): ValueFault | undefined {
  const fault = strictFault(place, document);
  return fault && !isExcused(place) ? fault : undefined;
}

function strictFault(place: Place, document: Document): ValueFault | undefined {
  const { node, schema } = place;
  if (!hasForm(schema, node)) {
    const reason = `${labelOf(place)} must be ${describeSchema(schema, document.format)}, not ${describeNode(node, document.format)}.`;
    return { rule: 'wrong-type', reason, fixes: conversionFixes(place, document) };
  }
  if (schema.form === 'text' && node.kind === 'string') return textFault(place, schema, node, document);
  if (schema.form === 'number' && node.kind === 'number' && !isInRange(schema, node))
    return numberFault(place, schema, node, document);
  if (schema.form === 'list' && node.kind === 'list' && schema.nonEmpty && node.items.length === 0) {
    return { rule: 'invalid-value', reason: `${labelOf(place)} must not be empty.` };
  }
  return undefined;
}

function isExcused(place: Place): boolean {
  const { node, declared, policy, key, parent } = place;
  const isListItem = parent !== undefined && key === undefined;
  if (node.kind === 'null' && policy.allowsNull && !isListItem && !isRequired(place)) return true;
  return branchesOf(declared, node).some((schema) => schema.alsoAccepts?.(node));
}

function labelOf({ key, parent }: Place): string {
  if (key) return quote(key.value);
  return parent ? `each entry of ${labelOf(parent).replace(/^each entry of /, '')}` : 'the file';
}

function textFault(place: Place, schema: TextSchema, node: StringNode, document: Document): ValueFault | undefined {
  const requirement = schema.requires?.(node.value);
  if (requirement) return { rule: 'invalid-value', reason: `${labelOf(place)} must be ${requirement}.` };
  if (isKnownText(schema, node.value)) return undefined;
  const meant = nearMiss(node.value, schema.values ?? []);
  const written = place.policy.secret ? 'this' : quote(node.value);
  return {
    rule: 'invalid-value',
    reason: `${labelOf(place)} must be ${describeSchema(schema, document.format)}, not ${written}.${didYouMean(meant)}`,
    fixes: meant === undefined ? [] : [changeTo(meant, node, document)],
  };
}

function numberFault(place: Place, schema: NumberSchema, node: NumberNode, document: Document): ValueFault {
  const demand = `${labelOf(place)} must be ${describeSchema(schema, document.format)}`;
  const isMiswritten = Number.isSafeInteger(node.value) && isInRange(schema, { ...node, isInteger: true });
  if (!isMiswritten) return { rule: 'invalid-value', reason: `${demand}.` };
  const reason = `${demand}, written with no decimal point or exponent.`;
  return { rule: 'invalid-value', reason, fixes: [changeTo(node.value, node, document)] };
}

function isKnownText({ values, open, ignoreCase }: TextSchema, value: string): boolean {
  if (!values || open) return true;
  return ignoreCase ? values.some((known) => known.toLowerCase() === value.toLowerCase()) : values.includes(value);
}

function isInRange(
  { integer, min = -Infinity, above = -Infinity, max = Infinity }: NumberSchema,
  node: NumberNode,
): boolean {
  const { value } = node;
  const isWhole = integer === 'strict' ? node.isInteger : Number.isInteger(value);
  return Number.isFinite(value) && (!integer || isWhole) && value >= min && value > above && value <= max;
}

/** Adds or removes quotes, or brackets, where that alone gives a valid value. */
function conversionFixes(place: Place, document: Document): Fix[] {
  const { schema, node, policy } = place;
  const repairs = schema.repairs?.(node, document, place);
  if (repairs) return repairs;
  const value = converted(schema, node, document.text);
  if (value === undefined) return likelyFixes(place, document);
  const fix = changeTo(value, node, document);
  if (Array.isArray(value)) return [{ ...fix, title: 'Put it in a list' }];
  if (typeof value === 'string') return [{ ...fix, title: 'Put it in quotes' }];
  return [policy.secret ? { ...fix, title: 'Remove the quotes' } : fix];
}

function converted(schema: Schema, node: Node, text: string): Value | undefined {
  if (schema.form === 'union')
    return schema.options.map((option) => converted(option, node, text)).find((value) => value !== undefined);
  if (node.kind === 'number' || node.kind === 'boolean') {
    const source = text.slice(node.start, node.end);
    return schema.form === 'text' && isKnownText(schema, source) && !schema.requires?.(source) ? source : undefined;
  }
  if (node.kind !== 'string' || node.style === 'block') return undefined;
  if (schema.form === 'boolean' && /^(true|false|yes|no)$/i.test(node.value)) return /^[ty]/i.test(node.value);
  if (schema.form === 'number' && /^-?\d+(\.\d+)?$/.test(node.value)) {
    const value = Number(node.value);
    return isInRange(schema, { ...node, kind: 'number', value, isInteger: Number.isInteger(value) })
      ? value
      : undefined;
  }
  // With a space or a comma, it could as well be several items.
  const isOneItem = schema.form === 'list' && schema.items.form === 'text' && isKnownText(schema.items, node.value);
  return isOneItem && /^[^\s,]+$/.test(node.value) ? [node.value] : undefined;
}

function changeTo(value: Value, node: Node, document: Document): Fix {
  return {
    title: `Change to ${writeValue('json', value)}`,
    edits: [replaceValue(document, node, value)],
    automatic: true,
  };
}
