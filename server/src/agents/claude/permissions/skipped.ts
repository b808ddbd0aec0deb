// The rules that Claude Code refuses when it reads a settings file (rule-malformed).
import type { Effect } from '../../../model/effect';
import { parameterOf, type Rule } from './rule';
import { isMcpServer, isMcpTool, RETIRED_TOOLS, toolMeantBy, TOOLS } from './tools';

interface Skip {
  /** A clause to follow the colon. */
  readonly reason: string;
  /** The rule that was most likely meant. */
  readonly meant?: string;
}

const FILE_TOOLS = new Set(['Read', 'Edit', 'Write', 'Glob', 'NotebookRead', 'NotebookEdit']);

export function skipOf(rule: Rule, effect: Effect): Skip | undefined {
  const { text, tool, writtenTool, writtenPattern, pattern } = rule;
  if (text.trim() === '') return { reason: 'it is empty' };
  if (writtenPattern === undefined && /[()]/.test(text) && !/^\(.*\)$/s.test(text)) return malformed(text);
  if (writtenPattern === '') return { reason: 'its parentheses are empty', meant: writtenTool };
  if (effect === 'allow' && text === '*') return { reason: '"*" is no tool, and each tool must be allowed by name' };
  if (effect === 'allow' && tool.includes('*') && !/^mcp__[^*]+?__/.test(tool)) return wildcardSkip(text);
  if (isMcpTool(tool)) return mcpSkip(rule, effect);
  if (/^\p{Ll}/u.test(tool) && !tool.includes('_')) {
    const meant = toolMeantBy(tool);
    if (meant === undefined && writtenPattern === undefined) return bareCommand(text);
    return { reason: 'tool names start with a capital', meant: meant && meant + text.slice(writtenTool.length) };
  }
  return pattern === undefined ? undefined : patternSkip(tool, pattern);
}

/** A star outside parentheses is seldom meant as a wildcard in the tool's name (rule-tool-colon-star). */
function wildcardSkip(text: string): Skip {
  const [, tool = '', pattern = ''] = /^(\w+)[: ] ?([^()]+)$/.exec(text) ?? [];
  if (RETIRED_TOOLS.has(tool)) return { reason: `the tool ${tool} no longer exists, and "*" cannot follow a name` };
  if (TOOLS.has(tool))
    return pattern === '*'
      ? { reason: 'a whole tool is allowed by its name alone, without ":*"', meant: tool }
      : { reason: 'a pattern goes in parentheses', meant: `${tool}(${pattern})` };
  if (/^[a-z][a-z\d-]*$/.test(tool) && tool !== 'mcp' && toolMeantBy(tool) === undefined) return bareCommand(text);
  const reason = 'an allow rule may have a wildcard in the tool name only after "mcp__server__"';
  return { reason, meant: /^mcp__[^*]*[^*_]_?\*$/.test(text) ? text.replace(/_?\*$/, '__*') : undefined };
}

function bareCommand(text: string): Skip {
  return { reason: 'a rule starts with the name of a tool', meant: `Bash(${text.includes('*') ? text : `${text} *`})` };
}

function malformed(text: string): Skip {
  const reason = 'a rule is "Tool" or "Tool(pattern)", and ends at the closing parenthesis';
  if (text.trimEnd().endsWith(')') && text !== text.trimEnd()) return { reason, meant: text.trimEnd() };
  return { reason, meant: /^\w+\([^()]*[^()\\]$/.test(text) ? `${text})` : undefined };
}

function mcpSkip(rule: Rule, effect: Effect): Skip | undefined {
  if (rule.writtenPattern === undefined) return undefined;
  const namesOneTool = !isMcpServer(rule.tool) && !rule.tool.endsWith('*');
  if (effect !== 'allow' && namesOneTool && parameterOf(rule)) return undefined;
  const reason = 'an MCP rule takes parentheses only to deny or ask for one tool by "(parameter:value)"';
  return { reason, meant: rule.writtenTool };
}

function patternSkip(tool: string, pattern: string): Skip | undefined {
  if (tool === 'Bash' && pattern === ':*') return { reason: 'no command stands before ":*"', meant: tool };
  if (FILE_TOOLS.has(tool) && pattern.includes(':*')) {
    const path = pattern.replace(/:\*$/, '');
    const meant = path.includes(':*') ? undefined : path === '' ? tool : `${tool}(${path})`;
    return { reason: '":*" is for commands, and a path takes "*" or "**"', meant };
  }
  if (tool === 'WebSearch' && /[*?]/.test(pattern)) return { reason: 'WebSearch takes no wildcards', meant: tool };
  if (tool !== 'WebFetch' || (pattern.startsWith('domain:') && !pattern.includes('://'))) return undefined;
  const host = /^(?:domain:|url:)?(?:[\w*]+:\/\/)?([\w*.-]+)(?:[:/]|$)/.exec(pattern)?.[1];
  return { reason: 'WebFetch takes "domain:" and a host name', meant: host && `WebFetch(domain:${host})` };
}
