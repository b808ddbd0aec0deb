// Rules that miss the MCP server or the subagent that they name.
import type { AgentFile } from '../../../model/agent-file';
import { subagentInOtherCase } from '../own-names';
import type { Flaw } from './flaws';
import type { Rule } from './rule';
import { isMcpTool } from './tools';

/** (rule-mcp-regex, rule-mcp-trailing-separator, rule-mcp-server-with-dot) */
export function mcpNameFlaw({ tool, text }: Rule): Flaw | undefined {
  if (!isMcpTool(tool) || text !== tool) return undefined;
  if (tool.includes('.*'))
    return {
      reason: 'a rule is no regular expression, and "*" is its only wildcard',
      meant: [tool.replaceAll('.*', '*')],
    };
  if (/^mcp__[\w-]+__$/.test(tool)) return { reason: 'no tool follows the last "__"', meant: [`${tool}*`] };
  if (!/^[\w*-]+[.:][\w*.:-]*$/.test(tool)) return undefined;
  const reason = 'in the name of an MCP tool, a dot or a colon becomes "_"';
  return { reason, meant: tool.endsWith(':*') ? undefined : [tool.replace(/[.:]/g, '_')] };
}

/** (rule-subagent-case) */
export function subagentNameFlaw({ tool, writtenTool, pattern }: Rule, file: AgentFile): Flaw | undefined {
  const meant = tool === 'Agent' && pattern !== undefined ? subagentInOtherCase(file, pattern) : undefined;
  return meant === undefined
    ? undefined
    : { reason: 'the names of subagents are case-sensitive', meant: [`${writtenTool}(${meant})`] };
}
