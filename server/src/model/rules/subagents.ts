export const subagentRules = {
  'subagent-duplicate-name': 'Two subagents in one place have the same name, so the agent loads only one of them.',
  'subagent-not-confined': 'The subagent is meant to be read-only, but it runs with the permissions of its parent.',
  'subagent-key-ignored': 'The key is accepted in a subagent, but does nothing there.',
  'subagent-file-linked': 'The file of the subagent is a symbolic link, so the subagent is listed but cannot start.',
};
