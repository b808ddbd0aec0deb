// What can be made. Each agent says how, for those that apply to it.

export interface Question {
  readonly prompt: string;
  /** Taken when there is no answer. */
  readonly fallback: string;
}

export interface Template {
  readonly title: string;
  readonly summary: string;
  readonly name?: Question;
  /** The one thing besides a name that is worth asking for. */
  readonly target?: Question;
}

export const TEMPLATES = {
  skill: {
    title: 'Skill',
    summary: 'Instructions that the agent loads when a task calls for them',
    name: { prompt: 'Name of the skill', fallback: 'my-skill' },
  },
  subagent: {
    title: 'Subagent',
    summary: 'A specialist with a prompt and a context of its own',
    name: { prompt: 'Name of the subagent', fallback: 'reviewer' },
  },
  'path-rule': {
    title: 'Path rule',
    summary: 'Instructions that load when a matching file is read',
    name: { prompt: 'Name of the rule file', fallback: 'conventions' },
    target: { prompt: 'Pattern of the files that it is for', fallback: 'src/**' },
  },
  'mcp-server': {
    title: 'MCP server',
    summary: 'Tools from a program or a URL',
    name: { prompt: 'Name of the server', fallback: 'my-server' },
    target: { prompt: 'Command that starts the server, or its URL', fallback: 'http://localhost:3000/mcp' },
  },
  'codex-rule': {
    title: 'Codex rule',
    summary: 'Ask before a command runs, allow it or forbid it',
    name: { prompt: 'Name of the rules file', fallback: 'commands' },
    target: { prompt: 'First words of the command to ask about', fallback: 'git push' },
  },
  plugin: {
    title: 'Plugin',
    summary: "A plugin with one skill, listed in the project's marketplace",
    name: { prompt: 'Name of the plugin', fallback: 'my-plugin' },
  },
  'lint-after-edit': {
    title: 'Hook: lint after an edit',
    summary: 'Lints each edited file and shows the agent the problems',
  },
  'log-tool-calls': {
    title: 'Hook: log tool calls',
    summary: 'Writes a line for each tool call to a log that git ignores',
  },
  'block-dangerous-commands': {
    title: 'Hook: block dangerous commands',
    summary: 'Stops rm -rf ~, forced pushes, curl | sh and the like',
  },
  'second-opinion': {
    title: 'Second opinion',
    summary: 'The skills /codex, /gemini and /multi-ai, which consult other agents',
  },
} as const satisfies Record<string, Template>;

export type TemplateId = keyof typeof TEMPLATES;
