import { stringify as stringifyYaml } from 'yaml';
import type { Schema } from '../../schema/schema';
import { writeKey, writeValue } from '../../syntax/edits';
import type { Document, Value } from '../../syntax/tree';

type Format = Document['format'];

export function escapeSnippet(text: string): string {
  return text.replace(/[\\$]/g, '\\$&');
}

/** For editors that take no snippets. */
export function snippetToText(snippet: string): string {
  return snippet.replace(
    /\\([\\$}])|\$\d+|\$\{\d+(?::((?:\\.|[^}])*)|\|([^,|]*)[^}]*)?\}/g,
    (_, escaped?: string, placeholder?: string, choice?: string) =>
      escaped ?? snippetToText(placeholder ?? choice ?? ''),
  );
}

/** A key with a start on its value. Later lines are indented by tabs from the first, which editors adapt. */
export function entrySnippet(format: Format, key: string, schema: Schema): string {
  const name = escapeSnippet(writeKey(format, key));
  const value = schema.example === undefined ? emptyValue(format, schema) : exampleSnippet(format, schema.example);
  if (format === 'toml') return `${name} = ${value}`;
  return value.startsWith('\n') ? `${name}:${value}` : `${name}: ${value}`;
}

export function exampleSnippet(format: Format, example: Value): string {
  // Only tab stops keep their `$`: an example may also hold shell variables.
  const escape = (text: string): string => text.replace(/\\|\$(?!\{?\d)/g, '\\$&');
  if (typeof example !== 'object' || format === 'toml') return escape(writeValue(format, example));
  if (format === 'json') return escape(JSON.stringify(example, undefined, '\t'));
  return escape(`\n${stringifyYaml(example, { lineWidth: 0 }).trimEnd()}`).replaceAll('\n', '\n  ');
}

function emptyValue(format: Format, schema: Schema): string {
  switch (schema.form) {
    case 'boolean':
      return schema.default === true ? '${1|false,true|}' : '${1|true,false|}';
    case 'text':
      return format === 'yaml' ? '$1' : '"$1"';
    case 'list':
      return format === 'yaml' ? '\n  - $1' : '[$1]';
    case 'map':
      return { yaml: '\n  $1', json: '{\n\t$1\n}', toml: '{ $1 }' }[format];
    case 'union':
      return schema.options[0] ? emptyValue(format, schema.options[0]) : '$1';
    default:
      return '$1';
  }
}
