import { formatNumber, quote, series } from '../model/wording';
import type { Document, Node } from '../syntax/tree';
import type { NumberSchema, Schema } from './schema';

type Format = Document['format'];

const MAP_WORDS = { json: 'an object', toml: 'a table', yaml: 'a map' };
const MAX_LISTED_VALUES = 10;

/** Completes "must be …". */
export function describeSchema(schema: Schema, format: Format): string {
  switch (schema.form) {
    case 'text':
      if (!schema.values || schema.open) return 'text';
      return schema.values.length > MAX_LISTED_VALUES
        ? 'one of the known names'
        : series(schema.values.map(quote), 'or');
    case 'number':
      return describeNumber(schema);
    case 'boolean':
      return 'true or false';
    case 'list':
      return schema.items.form === 'text' ? 'a list of strings' : 'a list';
    case 'map':
      return MAP_WORDS[format];
    case 'union':
      return series([...new Set(schema.options.map((option) => describeSchema(option, format)))], 'or');
    case 'any':
      return 'any value';
  }
}

function describeNumber({ integer, min, above, max }: NumberSchema): string {
  const noun = integer ? 'a whole number' : 'a number';
  if (min !== undefined && max !== undefined) return `${noun} from ${formatNumber(min)} to ${formatNumber(max)}`;
  const bounds = [
    min !== undefined && `of at least ${formatNumber(min)}`,
    above !== undefined && `above ${formatNumber(above)}`,
    max !== undefined && `up to ${formatNumber(max)}`,
  ].filter((bound) => bound !== false);
  return [noun, bounds.join(' and ')].join(' ').trimEnd();
}

/** Completes "not …". It never repeats the value, which may be a secret. */
export function describeNode({ kind }: Node, format: Format): string {
  if (kind === 'map') return MAP_WORDS[format];
  if (kind === 'null') return format === 'yaml' ? 'empty' : 'null';
  return kind === 'string' ? 'text' : `a ${kind}`;
}
