// Files of MCP servers that were written for another program.
import { quote } from '../../model/wording';
import { anything, mapOf } from '../../schema/forms';
import type { Schema } from '../../schema/schema';
import { renameKey } from '../../syntax/edits';
import { entriesOf, type Node, stringAt } from '../../syntax/tree';
import { violation, wrapFix } from './json-shapes';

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
