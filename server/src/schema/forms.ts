import { stringAt } from '../syntax/tree';
import type {
  AnySchema,
  BooleanSchema,
  Fields,
  ListSchema,
  MapSchema,
  NumberSchema,
  Schema,
  TextSchema,
  UnionSchema,
} from './schema';

type Options<Form extends Schema> = Partial<Omit<Form, 'form'>>;

export function text(description?: string, options?: Options<TextSchema>): TextSchema {
  return { form: 'text', description, ...options };
}

export function oneOf(values: readonly string[], description?: string, options?: Options<TextSchema>): TextSchema {
  return { form: 'text', values, description, ...options };
}

export function number(description?: string, options?: Options<NumberSchema>): NumberSchema {
  return { form: 'number', description, ...options };
}

export function boolean(description?: string, options?: Options<BooleanSchema>): BooleanSchema {
  return { form: 'boolean', description, ...options };
}

export function list(items: Schema, description?: string, options?: Options<ListSchema>): ListSchema {
  return { form: 'list', items, description, ...options };
}

export function record(fields: Fields, description?: string, options?: Options<MapSchema>): MapSchema {
  return { form: 'map', fields, description, ...options };
}

/** A map whose keys are the user's own names. */
export function mapOf(others: Schema, description?: string, options?: Options<MapSchema>): MapSchema {
  return { form: 'map', fields: {}, others, description, ...options };
}

export function either(choices: readonly Schema[], description?: string, options?: Options<UnionSchema>): UnionSchema {
  return { form: 'union', options: choices, description, ...options };
}

export function anything(description?: string, options?: Options<AnySchema>): AnySchema {
  return { form: 'any', description, ...options };
}

interface Tag {
  readonly key: string;
  readonly description: string;
  /** The variant that applies when the key is left out. */
  readonly default?: string;
  readonly likelyValue?: MapSchema['likelyValue'];
}

/** Records told apart by the value of one key. While that value is missing or wrong, it is the only fault. */
export function tagged(
  tag: Tag,
  variants: Readonly<Record<string, MapSchema>>,
  description?: string,
  options?: Options<UnionSchema>,
): UnionSchema {
  const tagField = { [tag.key]: oneOf(Object.keys(variants), tag.description, { default: tag.default }) };
  const branches = new Map(
    Object.entries(variants).map(([name, variant]) => [
      name,
      { ...variant, fields: { ...tagField, ...variant.fields } },
    ]),
  );
  const everyField = Object.values(variants).flatMap(({ fields }) => Object.entries(fields));
  const lenient = Object.fromEntries(
    everyField.map(([key, field]) => [key, either([field], field.description, { choose: () => anything() })]),
  );
  const undecided = record({ ...tagField, ...lenient }, undefined, {
    required: [tag.key],
    likelyValue: tag.likelyValue,
  });
  return either([undecided], description, {
    choose: (node) => (node.kind === 'map' ? branches.get(stringAt(node, tag.key) ?? tag.default ?? '') : undefined),
    ...options,
  });
}
