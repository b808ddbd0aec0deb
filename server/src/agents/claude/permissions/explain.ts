// Hover text: what a rule covers.
import type { AgentFile } from '../../../model/agent-file';
import { displayPath } from '../../../model/session';
import { code } from '../../../model/wording';
import { child } from '../../../workspace/paths';
import { matchesWildcard, parseCommandPattern, prefixOf } from './command-pattern';

import { anchorPattern, gitignoreLine, sourceFolderOf } from './path-pattern';
import { parameterOf, type Rule, type RuleUse } from './rule';
import { skipOf } from './skipped';
import { isMcpTool, TOOLS } from './tools';

const VERBS: Readonly<Record<RuleUse, string>> = {
  allow: 'Allows',
  ask: 'Asks before',
  deny: 'Denies',
  condition: 'Runs the hook for',
};

const ANCHORS = {
  disk: 'Two leading slashes start at the root of the disk.',
  home: '`~/` is the home folder.',
  source:
    'One leading slash starts at the project, or in personal settings at their own folder. An absolute path needs two.',
  start: 'A path without a leading slash is taken from the folder that Claude Code starts in.',
};

/** Inputs of Bash that `name:value` can match; any other such pattern is a command. */
const BASH_PARAMETERS = new Set(['run_in_background', 'timeout', 'description', 'dangerouslyDisableSandbox']);

export function explainRule(rule: Rule, use: RuleUse, file: AgentFile): string | undefined {
  if (use !== 'condition' && skipOf(rule, use)) return undefined;
  const covered = rule.pattern === undefined ? wholeTool(rule, use) : someCalls(rule, rule.pattern, use, file);
  return covered && `${VERBS[use]} ${covered}`;
}

function wholeTool({ tool, writtenPattern }: Rule, use: RuleUse): string | undefined {
  if (isMcpTool(tool) && tool !== 'mcp__*') {
    const [, server = '', ...name] = tool.split('__');
    const tools = ['', '*'].includes(name.join('')) ? 'every tool' : code(name.join('__'));
    return `${tools} of the MCP server ${code(server)}.`;
  }
  if (tool.includes('*')) {
    const builtIn = [...TOOLS.keys()].filter((name) => matchesWildcard(tool, name));
    const examples = builtIn.length > 0 && builtIn.length < TOOLS.size ? `: ${builtIn.join(', ')}` : '';
    return `every tool whose name matches${examples}.`;
  }
  const description = TOOLS.get(tool);
  if (description === undefined) return undefined;
  const isLimited = use === 'allow' && writtenPattern === '*' && ['Read', 'Edit', 'Write'].includes(tool);
  const note = use === 'deny' ? ' The model does not see the tool at all.' : '';
  return `every use of **${tool}**${isLimited ? ' in the working directories' : ''}. ${description}${note}`;
}

function someCalls(rule: Rule, pattern: string, use: RuleUse, file: AgentFile): string | undefined {
  const { tool } = rule;
  const parameter = parameterOf(rule);
  if (tool === 'WebFetch' && parameter) return `fetching pages from ${code(parameter.value)}.`;
  if (tool === 'Skill') return `the skill ${code(pattern)}, when the model starts it.`;
  if (tool === 'Read' || tool === 'Edit' || (tool === 'Write' && use === 'condition'))
    return files(tool, pattern, use, file);
  const isShell = tool === 'Bash' || tool === 'PowerShell';
  if (parameter && use !== 'allow' && (!isShell || BASH_PARAMETERS.has(parameter.name)))
    return `calls of ${code(tool)} whose ${code(parameter.name)} is ${code(parameter.value)}.`;
  if (tool === 'Agent') return `starting the subagent ${code(pattern)}.`;
  return isShell ? commands(pattern, use) : undefined;
}

function commands(written: string, use: RuleUse): string {
  const pattern = parseCommandPattern(written);
  if (pattern.form === 'exact') return `exactly ${code(written)}, with no other arguments.`;
  const prefix = prefixOf(pattern);
  const covered =
    prefix === undefined
      ? `commands that match ${code(written)}, where \`*\` is any text: part of a word, or several words.`
      : `${code(prefix)}, alone or followed by a space and any arguments.`;
  const chains =
    use === 'allow'
      ? 'In a chain or a pipeline, every other command needs a rule too, unless it only reads.'
      : 'One such command in a chain or a pipeline is enough. One inside `sh -c "…"` or a script is not seen.';
  return `${covered}\n\n${chains}`;
}

function files(tool: string, pattern: string, use: RuleUse, file: AgentFile): string {
  if (pattern.startsWith('!')) return `nothing itself: it takes ${code(pattern.slice(1))} out of the rules above it.`;
  const anchored = anchorPattern(file.session, pattern, sourceFolderOf(file));
  const line = gitignoreLine(anchored, use === 'condition' ? 'allow' : use);
  const isAtAnyDepth = !line.slice(0, -1).includes('/') && line !== '**';
  const glob = `${isAtAnyDepth ? '**/' : ''}${anchored.line.replace(/^\//, '')}`;
  const folder = anchored.anchor === 'home' ? displayPath(file.session, anchored.folder) : anchored.folder;
  const access = tool === 'Read' ? 'reading' : 'changing';
  return `${access} ${code(child(folder, glob))}${isAtAnyDepth ? ', at any depth' : ''}.\n\n${ANCHORS[anchored.anchor]}`;
}
