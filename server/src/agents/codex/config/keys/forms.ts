// Shorthands for the types that recur in Codex's configuration.
import type { ParsedFile } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { anything, boolean, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type {
  BooleanSchema,
  Consequence,
  ListSchema,
  MapSchema,
  NumberSchema,
  Place,
  TextSchema,
} from '../../../../schema/schema';
import type { Node } from '../../../../syntax/tree';
import { parentOf, resolveUserPath } from '../../../../workspace/paths';

export const WILL_NOT_START = { severity: 'error', effect: 'Codex will not start' } satisfies Consequence;

export function flag(description: string, byDefault?: boolean): BooleanSchema {
  return boolean(description, { default: byDefault });
}

export function integer(description: string, options?: Partial<NumberSchema>): NumberSchema {
  return number(description, { integer: 'strict', ...options });
}

export function unsigned(description: string, options?: Partial<NumberSchema>): NumberSchema {
  return integer(description, { min: 0, ...options });
}

export function strings(description: string, options?: Partial<ListSchema>): ListSchema {
  return list(text(), description, options);
}

export function secretStrings(description: string): MapSchema {
  return mapOf(text(), description, { secret: true });
}

/** A table whose keys we do not know, and so do not judge. */
export function openTable(description: string, options?: Partial<MapSchema>): MapSchema {
  return mapOf(anything(), description, options);
}

export function switchTable(description: string, byDefault?: boolean): MapSchema {
  return record({ enabled: flag('Whether it is on.', byDefault) }, description, { example: { enabled: false } });
}

/** Paths start at the folder of the file that holds them (config-instructions-file-relative). */
export function resolveConfigPath({ session, path }: Pick<ParsedFile, 'session' | 'path'>, written: string): string {
  return resolveUserPath(session.workspace.host.home, parentOf(path), written);
}

export function pathText(description?: string, options?: Partial<TextSchema>): TextSchema {
  return text(description && `${description} A relative path starts at the folder of this file.`, {
    references: (node, file) => {
      const path = resolveConfigPath(file, node.value);
      return file.session.workspace.isFile(path) ? [{ span: node, path }] : [];
    },
    ...options,
  });
}

/** Traits of a key that still loads. */
export function deprecated(message: string): {
  deprecated: true;
  check: (node: Node, file: ParsedFile, place: Place) => Problem[];
} {
  return {
    deprecated: true,
    check: (node, _, { key }) => [{ rule: 'config-deprecated', severity: 'information', span: key ?? node, message }],
  };
}

export function notBlank(value: string): string | undefined {
  return value.trim() === '' ? 'filled in' : undefined;
}

export function verdicts(description: string): MapSchema {
  return mapOf(oneOf(['allow', 'deny']), description);
}
