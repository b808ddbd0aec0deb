// Unlike its other JSON files, a plugin's hooks and MCP servers may not start with one (plugin-hooks-bom, plugin-mcp-bom).
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Schema } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import { BOM, firstLine, replace } from '../../../syntax/span';
import { asJson } from '../../shared/documents';

/** All of the file's own problems. `noun` is what it holds, in the singular. */
export function checkUnmarkedJson(file: AgentFile, schema: Schema, noun: string): Problem[] {
  return [...markProblems(file, noun), ...validate(schema, { ...file, document: asJson(file) })];
}

function markProblems({ text }: AgentFile, noun: string): Problem[] {
  if (!text.startsWith(BOM)) return [];
  const edits = [replace({ start: 0, end: 1 }, '')];
  return [
    {
      rule: 'syntax-error',
      severity: 'error',
      span: firstLine(text),
      message: `Claude Code loads no ${noun} from this file: it starts with a byte order mark.`,
      fixes: [{ title: 'Remove the byte order mark', edits, automatic: true }],
    },
  ];
}
