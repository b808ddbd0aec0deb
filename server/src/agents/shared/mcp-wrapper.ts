// Files of MCP servers that were written for another program.
import type { Fix } from '../../model/finding';
import { quote } from '../../model/wording';
import { anything, mapOf } from '../../schema/forms';
import type { Schema } from '../../schema/schema';
import { renameKey } from '../../syntax/edits';
import { insert, lineBefore, lineEndOf } from '../../syntax/span';
import { entriesOf, stringAt, type Document, type MapNode, type Node } from '../../syntax/tree';
import { violation } from './mistakes';

const WRAPPER = /^(?:mcp[-_]?)?servers?$|^mcp$/i;

function looksLikeServer(node: Node): boolean {
  return ['command', 'url', 'type'].some((key) => stringAt(node, key) !== undefined);
}

/** The schema for a file whose wrapper has another name, if it has (plugin-mcp-json-snake-wrapper). */
export function misnamedWrapper(root: Node): Schema | undefined {
  const wrapper = entriesOf(root).find(({ key, value }) => WRAPPER.test(key.value) && !looksLikeServer(value));
  if (!wrapper) return undefined;
  return mapOf(anything(), undefined, {
    check: (_, { agent, document }) => [
      {
        rule: 'mcp-wrapper-missing',
        severity: 'error',
        span: wrapper.key,
        message: `${agent.title} loads none of these servers: they must be under "mcpServers", not ${quote(wrapper.key.value)}.`,
        fixes: [{ title: 'Rename to "mcpServers"', edits: [renameKey(document, wrapper.key, 'mcpServers')] }],
      },
    ],
  });
}

export const unwrappedServers: Schema = mapOf(anything(), undefined, {
  suggest: () => [{ label: 'mcpServers', kind: 'key' }],
  check: (root, file, place) => {
    const entries = entriesOf(root);
    const fixes = entries.every(({ value }) => looksLikeServer(value))
      ? [wrapFix(file.document, root, 'mcpServers')]
      : [];
    const reason = 'servers must be under "mcpServers".';
    return [violation(file, place, { rule: 'mcp-wrapper-missing', span: entries[0]?.key, reason, fixes })];
  },
});

/** Puts all of a map's entries under one key, indented as they are. */
function wrapFix({ text }: Document, map: MapNode, key: string): Fix {
  const title = `Wrap in "${key}"`;
  const first = map.entries[0]?.key.start ?? map.start;
  const indent = lineBefore(text, first);
  if (indent.trim() !== '') return { title, edits: [insert(map.start, `{ "${key}": `), insert(map.end, ' }')] };
  const lineEnd = lineEndOf(text);
  const lineStarts = [...text.slice(map.start, map.end).matchAll(/\n(?![\r\n])/g)].map(({ index }) => index + 1);
  return {
    title,
    edits: [
      insert(map.start, `{${lineEnd}${indent}"${key}": `),
      ...lineStarts.map((offset) => insert(map.start + offset, indent)),
      insert(map.end, `${lineEnd}}`),
    ],
  };
}
