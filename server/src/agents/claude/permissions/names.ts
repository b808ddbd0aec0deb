// The names that rules can hold: tools, MCP servers, skills and subagents.
import type { AgentFile, Reference, Suggestion } from '../../../model/agent-file';

import { mcpServerNames } from '../mcp/load';
import { nameReferences, skillsFor, subagentReferences, suggestSubagents } from '../own-names';
import type { WrittenRule } from './rule';
import { mcpPrefixOf, TOOLS } from './tools';

const FORMS: readonly (readonly [label: string, snippet: string, documentation: string])[] = [
  ['Bash(command *)', 'Bash(${1:npm run} *)', 'A command, with any arguments.'],
  ['Bash(command)', 'Bash(${1:npm test})', 'Exactly one command.'],
  ['Read(path)', 'Read(${1:.env})', 'Reading files, by a pattern as in .gitignore.'],
  ['Edit(path)', 'Edit(${1:/src/**})', 'Changing or creating files, with any tool.'],
  ['WebFetch(domain:host)', 'WebFetch(domain:${1:example.com})', 'Fetching pages from one host.'],
  ['Skill(name)', 'Skill(${1:name})', 'One skill.'],
  ['Agent(name)', 'Agent(${1:Explore})', 'One subagent.'],
];

export function suggestTools({ session }: AgentFile): Suggestion[] {
  return [
    ...[...TOOLS].map(([label, documentation]) => ({ label, documentation })),
    ...mcpServerNames(session).map((name) => ({ label: mcpPrefixOf(name), detail: 'every tool of the server' })),
  ];
}

/** `typed` is the rule so far. */
export function suggestRules(file: AgentFile, typed: string): Suggestion[] {
  if (typed.startsWith('Skill(')) return skillsFor(file).map(({ name }) => ({ label: `Skill(${name})` }));
  const starter = /^(?:Agent|Task)\(/.exec(typed)?.[0];
  if (starter) return suggestSubagents(file).map((each) => ({ ...each, label: `${starter}${each.label})` }));
  const forms = FORMS.map(([label, snippet, documentation]): Suggestion => ({
    label,
    snippet,
    documentation,
    kind: 'snippet',
  }));
  return [...forms, ...suggestTools(file)];
}

export function ruleReferences({ tool, writtenTool, pattern, text, span }: WrittenRule, file: AgentFile): Reference[] {
  if (pattern === undefined || span.end - span.start !== text.length) return [];
  const open = span.start + writtenTool.length + 1;
  return [...pattern.matchAll(/[^\s,/*]*[^\s,/*:]/g)].flatMap(({ 0: name, index }) => {
    const own = { start: open + index, end: open + index + name.length };
    if (tool === 'Agent') return subagentReferences(file, name, own);
    const skill = tool === 'Skill' && index <= 1 ? skillsFor(file).find((each) => each.name === name) : undefined;
    return nameReferences(file, 'skill', own, skill);
  });
}
