import { boolean, list, oneOf, record, text } from '../../../../schema/forms';
import type { BooleanSchema, Fields, ListSchema, MapSchema, TextSchema } from '../../../../schema/schema';

export function strings(description: string): ListSchema {
  return list(text(), description);
}

export function onByDefault(description: string): BooleanSchema {
  return boolean(description, { default: true });
}

/** A command that Claude Code runs. It often holds a token. */
export function helper(description: string): TextSchema {
  return text(description, { secret: true, guarded: true });
}

/** A switch whose only value is "disable". */
export function disabler(description: string): TextSchema {
  return oneOf(['disable'], description);
}

export function needing(fields: Fields, optional: Fields = {}): MapSchema {
  return record({ ...fields, ...optional }, undefined, { required: Object.keys(fields) });
}
