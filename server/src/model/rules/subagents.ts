export const subagentRules = {
  'subagent-unknown-tool': 'A tool list names a tool that is misspelt, retired or unknown.',
  'subagent-no-tools': 'The tool list leaves the subagent without any tool.',
  'subagent-tool-withheld': 'The tool list names a tool that only the main conversation gets.',
  'subagent-tool-pattern': "A subagent's tool lists take whole tools, so a pattern in parentheses is ignored.",
  'name-not-found': 'No skill, subagent or MCP server of this name is defined in the files that were read.',
  'skill-not-preloaded': 'A subagent lists a skill that only the user may start, so it does not get it.',
  'subagent-duplicate-name': 'Two subagents in one place have the same name, so the agent loads only one of them.',
  'subagent-not-confined': 'The subagent is meant to be read-only, but it runs with the permissions of its parent.',
  'subagent-key-ignored': 'The key is accepted in a subagent, but does nothing there.',
  'subagent-file-linked': 'The file of the subagent is a symbolic link, so the subagent is listed but cannot start.',
};
