// The names that rules can hold: tools, MCP servers and skills.
import type { AgentFile, Reference, Suggestion } from '../../../model/agent-file';
import { discoverSkills } from '../listing/discover';
import { mcpServerNames } from '../mcp/load';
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

export function suggestTools(): Suggestion[] {
  return [...TOOLS].map(([label, documentation]) => ({ label, documentation }));
}

/** `typed` is the rule so far. */
export function suggestRules({ session }: AgentFile, typed: string): Suggestion[] {
  if (typed.startsWith('Skill(')) return discoverSkills(session).map(({ name }) => ({ label: `Skill(${name})` }));
  const forms = FORMS.map(([label, snippet, documentation]): Suggestion => ({
    label,
    snippet,
    documentation,
    kind: 'snippet',
  }));
  const servers = mcpServerNames(session).map((name) => ({
    label: mcpPrefixOf(name),
    detail: 'every tool of the server',
  }));
  return [...forms, ...suggestTools(), ...servers];
}

export function ruleReferences({ tool, pattern, text, span }: WrittenRule, { session }: AgentFile): Reference[] {
  const name = tool === 'Skill' ? pattern?.replace(/[: ]\*$/, '').replace(/^\//, '') : undefined;
  const skill = name === undefined ? undefined : discoverSkills(session).find((each) => each.name === name);
  if (!skill || span.end - span.start !== text.length) return [];
  const start = span.start + text.indexOf(skill.name, 'Skill('.length);
  return [{ span: { start, end: start + skill.name.length }, path: skill.path, names: 'skill' }];
}
