import { lineAt, type Span } from '../span';
import { parseYaml } from '../yaml';
import { blanked, type Slot, wordAt } from './slot';

/** The indentation, the dashes of list items, and a key with the space after it. */
const LINE_START = /^\uFEFF?([ \t]*)((?:-[ \t]+)*)(?:(["']?)([^\s"'#:[{][^"':]*)\3:(?:[ \t]+|$))?/;

/** `block` is the part of the file that is YAML. */
export function yamlSlot(text: string, block: Span, offset: number): Slot | undefined {
  const line = lineAt(text, offset);
  const before = text.slice(line.start, offset);
  const [lead = '', indent = '', dashes = '', , key] = LINE_START.exec(before) ?? [];
  const rest = before.slice(lead.length);
  const parents = parentKeys(text.slice(block.start, line.start), indent.length, dashes !== '');
  if (!parents || lead.endsWith(':') || /(?:^|\s)#/.test(rest)) return undefined;

  const { root } = parseYaml(blanked(text, line), block);
  const keys = key === undefined ? parents : [...parents, key];
  const inFlowList = rest.startsWith('[');
  const itemStart = inFlowList ? (/^\[\s*(?:(?:"[^"]*"|'[^']*'|[^,"'])*,\s*)?/.exec(rest)?.[0].length ?? 1) : 0;
  const role = key !== undefined || inFlowList ? 'value' : dashes === '' ? 'key' : 'item';
  const word = wordAt(text, offset - rest.length + itemStart, offset, role === 'key' ? /^[\w-]*/ : /^[^\s,\]]*/);
  const hasValue = /^\s*:/.test(text.slice(word.span.end, line.end));
  return { ...word, role, keys, inList: inFlowList || role === 'item', hasValue, root };
}

/** `undefined` inside a value that goes on over several lines. */
function parentKeys(above: string, indentation: number, isItem: boolean): string[] | undefined {
  const keys: string[] = [];
  // A list may stand at the same indentation as its key.
  let limit = isItem ? indentation + 1 : indentation;
  for (const line of above.split(/\r?\n/).reverse()) {
    const [lead = '', indent = '', dashes = '', , key] = LINE_START.exec(line) ?? [];
    if (/^\s*(?:#|$)/.test(line) || indent.length >= limit) continue;
    const keyColumn = indent.length + dashes.length;
    if (key !== undefined && keyColumn < limit) {
      if (/^[^#]/.test(line.slice(lead.length))) return undefined;
      keys.unshift(key);
    }
    limit = dashes === '' ? indent.length : indent.length + 1;
  }
  return keys;
}
