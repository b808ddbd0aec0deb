import { nearMiss } from '../../../model/spelling';

const UNDESCRIBED = 'The Agent SDK names this tool, but does not say what it does.';

/**
 * The built-in tools, each with what it does (rule-known-tools, rule-rare-tools). Print mode does not know ClaudeDesign,
 * SendFeedback and SubagentHandback, but the Agent SDK declares them, so other sessions may have them.
 */
export const TOOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Agent: 'Starts a subagent.',
    Artifact: 'Publishes a page as an artifact.',
    AskUserQuestion: 'Asks the user a multiple-choice question.',
    Bash: 'Runs a shell command.',
    ClaudeDesign: UNDESCRIBED,
    CronCreate: 'Schedules a prompt in this session.',
    CronDelete: 'Cancels a scheduled prompt.',
    CronList: 'Lists the scheduled prompts.',
    Edit: 'Changes part of a file.',
    EndConversation: 'Ends the conversation.',
    EnterPlanMode: 'Switches to plan mode.',
    EnterWorktree: 'Moves the session into a git worktree.',
    ExitPlanMode: 'Presents a plan for approval.',
    ExitWorktree: 'Leaves a git worktree.',
    Glob: 'Finds files by name.',
    Grep: 'Searches the text of files.',
    LSP: 'Queries a language server.',
    ListAgents: 'Lists the agents that can be sent a message.',
    ListMcpResourcesTool: 'Lists the resources of MCP servers.',
    Monitor: 'Runs a command in the background and follows its output.',
    NotebookEdit: 'Changes a cell of a Jupyter notebook.',
    OfferChromeSetup: "Offers to set up the user's own browser for a task.",
    PowerShell: 'Runs a PowerShell command.',
    Projects: 'Reads, searches and changes the contents of a project.',
    PushNotification: 'Sends the user a notification.',
    Read: 'Reads a file.',
    ReadMcpResourceDirTool: 'Lists a directory resource of an MCP server.',
    ReadMcpResourceTool: 'Reads a resource of an MCP server.',
    ReadNotifications: UNDESCRIBED,
    RemoteTrigger: 'Manages scheduled runs in the cloud.',
    ReportFindings: 'Reports the findings of a code review.',
    ScheduleWakeup: 'Sets when a loop runs next.',
    SendFeedback: UNDESCRIBED,
    SendMessage: 'Sends a message to another agent.',
    SendUserFile: 'Sends the user a file.',
    SendUserMessage: 'Sends the user a message.',
    SetGoal: UNDESCRIBED,
    ShareOnboardingGuide: 'Shares an onboarding guide.',
    ShowOnboardingRolePicker: UNDESCRIBED,
    Skill: 'Runs a skill.',
    SubagentHandback: "Reports a subagent's result.",
    TaskCreate: 'Adds a task to the task list.',
    TaskGet: 'Reads a task of the task list.',
    TaskList: 'Lists the tasks.',
    TaskStop: 'Stops a background task.',
    TaskUpdate: 'Changes a task of the task list.',
    TodoWrite: 'Rewrites the checklist of the session.',
    ToolSearch: 'Loads tools whose definitions were deferred.',
    WaitForMcpServers: 'Waits for MCP servers that are still connecting.',
    WebFetch: 'Fetches a web page.',
    WebSearch: 'Searches the web.',
    Workflow: 'Runs a workflow script.',
    Write: 'Creates or overwrites a file.',
    propose_skills: 'Proposes new skills, or improvements to existing ones.',
  }),
);

/** The built-in tools that need approval unless a rule allows them. */
export const NEEDS_APPROVAL: ReadonlySet<string> = new Set(
  'Artifact Bash Edit ExitPlanMode Monitor NotebookEdit PowerShell ShareOnboardingGuide Skill WebFetch WebSearch Workflow Write'.split(
    ' ',
  ),
);

/** The tool that a path rule has to name instead (rule-write-path). */
export const PATH_RULE_TOOLS: ReadonlyMap<string, string> = new Map([
  ['Write', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['Glob', 'Read'],
]);

/** Older names that still work. */
export const TOOL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
]);

/** Names that match nothing now, each with the tool that took over its work, if one did (rule-retired-tools). */
export const RETIRED_TOOLS: ReadonlyMap<string, string | undefined> = new Map([
  ['MultiEdit', 'Edit'],
  ['LS', undefined],
  ['NotebookRead', 'Read'],
  ['TodoRead', undefined],
  ['SlashCommand', 'Skill'],
  ['BashOutput', undefined],
  ['TaskOutput', undefined],
  ['TeamCreate', undefined],
]);

/** The tools that do a retired one's work between them, where none took its place. */
const STAND_INS: ReadonlyMap<string, readonly string[]> = new Map([
  ['LS', ['Glob', 'Bash']],
  ['TodoRead', ['TodoWrite', 'TaskList']],
  ['BashOutput', ['Read', 'Bash']],
  ['TaskOutput', ['Read', 'Bash']],
]);

/** The one of `names` that makes a retired tool needless beside it. */
export function standInFor(retired: string, names: readonly string[]): string | undefined {
  const successor = RETIRED_TOOLS.get(retired);
  return (successor === undefined ? STAND_INS.get(retired) : [successor])?.find((name) => names.includes(name));
}

export function canonicalTool(name: string): string {
  return TOOL_ALIASES.get(name) ?? name;
}

export function isMcpTool(name: string): boolean {
  return name.startsWith('mcp__');
}

/** `mcp__server`, with no tool after it. */
export function isMcpServer(name: string): boolean {
  return isMcpTool(name) && !name.includes('__', 'mcp__'.length);
}

/** Any MCP name passes, since its server may be configured elsewhere. */
export function isKnownTool(name: string): boolean {
  return TOOLS.has(canonicalTool(name)) || isMcpTool(name);
}

/** The tool that an unknown name is most likely a slip for. */
export function toolMeantBy(name: string): string | undefined {
  const meant = nearMiss(name.trim(), [...TOOLS.keys(), ...TOOL_ALIASES.keys()]);
  return isKnownTool(name.trim()) ? name.trim() : meant;
}

/** A server's name as it stands in the names of its tools. */
export function mcpPrefixOf(server: string): string {
  return `mcp__${server.replace(/[^\w-]/g, '_')}`;
}
