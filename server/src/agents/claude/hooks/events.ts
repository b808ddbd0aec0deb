import {
  COMPACTION,
  type EventTable,
  type HookEvent,
  type MatcherTarget,
  SUBAGENT_NAME,
  TOOL_NAME,
} from '../../shared/hooks/events';

interface ClaudeEvent extends HookEvent {
  /** The types of handler that it does not run. */
  readonly skips?: readonly string[];
}

/** A malformed entry under one of these costs all that it stands in (hook-bad-guard-drops-file, hook-bad-skill-shell-guard). */
export const GUARD_EVENTS: ReadonlySet<string> = new Set(['PreToolUse', 'PermissionRequest', 'PreSkillShellCommand']);

const NO_MODEL = ['prompt', 'agent'];
const NO_MODEL_OR_HTTP = [...NO_MODEL, 'http'];

const MCP_SERVER: MatcherTarget = { noun: 'the name of the MCP server', kind: 'mcp-server', open: true };
const NEW_MODEL: MatcherTarget = { noun: 'the new model', open: true };

const CALL = 'tool_name tool_input tool_use_id';
const TASK = 'task_id task_subject task_description teammate_name team_name';
const SWITCH = 'from_model to_model requested_model source context_tokens prompt_cache_warm estimated_cache_write_usd';
const DECISION = 'permissionDecision permissionDecisionReason';

const EVENTS: Record<string, ClaudeEvent> = {
  PreToolUse: {
    when: 'before a tool runs, and before its permission is decided',
    matcher: TOOL_NAME,
    blocks: 'stops the call and shows stderr to Claude',
    input: CALL,
    output: `${DECISION} updatedInput additionalContext`,
  },
  PostToolUse: {
    when: 'after a tool has succeeded. Exit code 2 shows stderr to Claude',
    matcher: TOOL_NAME,
    input: `${CALL} tool_response duration_ms`,
    output: 'additionalContext updatedToolOutput',
  },
  PostToolUseFailure: {
    when: 'after a tool has failed, as when a command exits with an error',
    matcher: TOOL_NAME,
    input: `${CALL} error is_interrupt duration_ms`,
    output: 'additionalContext',
  },
  PostToolBatch: {
    when: 'once all tool calls of one reply are settled, denied ones included',
    blocks: 'ends the turn before the next request to the model',
    input: 'tool_calls',
    output: 'additionalContext',
  },
  PermissionRequest: {
    when: 'when a tool call needs approval. A hook answers for the user by returning a `decision` whose `behavior` is `allow` or `deny`',
    matcher: TOOL_NAME,
    input: 'tool_name tool_input permission_suggestions',
    output: 'decision',
  },
  PermissionDenied: {
    when: 'when auto mode refuses a tool call. A deny rule does not fire it',
    matcher: TOOL_NAME,
    input: `${CALL} reason`,
    output: 'retry',
  },
  UserPromptSubmit: {
    when: 'when a prompt is sent, before Claude sees it. What the hook prints is added to the context',
    blocks: 'discards the prompt',
    input: 'prompt',
    output: 'additionalContext sessionTitle suppressOriginalPrompt',
  },
  UserPromptExpansion: {
    when: 'when a typed slash command is turned into a prompt',
    matcher: { noun: 'the name of the command', open: true },
    blocks: 'stops the command',
    input: 'expansion_type command_name command_args command_source prompt',
    output: 'additionalContext suppressOriginalPrompt',
  },
  PreSkillShellCommand: {
    when: 'before a shell command that is written into a skill or command runs',
    matcher: TOOL_NAME,
    blocks: 'keeps the command from running',
    input: `${CALL} command_name command_source invoked_by`,
    output: DECISION,
  },
  SessionStart: {
    when: 'when a session starts or resumes. What the hook prints is added to the context',
    matcher: { noun: 'how the session began', values: ['startup', 'resume', 'clear', 'compact', 'fork'] },
    input: 'source',
    output: 'additionalContext initialUserMessage sessionTitle watchPaths reloadSkills',
    skips: NO_MODEL_OR_HTTP,
  },
  Setup: {
    when: 'when Claude Code is started with `--init` or `--maintenance`',
    matcher: { noun: 'the flag that was given', values: ['init', 'maintenance'] },
    input: 'trigger',
    output: 'additionalContext',
    skips: NO_MODEL_OR_HTTP,
  },
  SessionEnd: {
    when: 'when a session ends',
    matcher: { noun: 'why the session ended', values: ['clear', 'resume', 'logout', 'prompt_input_exit', 'other'] },
    input: 'reason',
    skips: NO_MODEL,
  },
  Stop: {
    when: 'when Claude has finished its answer',
    blocks: 'makes Claude carry on, with stderr as the reason',
    input: 'stop_hook_active last_assistant_message background_tasks session_crons',
    output: 'additionalContext',
  },
  StopFailure: {
    when: 'when an API error ends the turn',
    matcher: {
      noun: 'the kind of error',
      values: [
        'rate_limit',
        'overloaded',
        'authentication_failed',
        'oauth_org_not_allowed',
        'account_on_hold',
        'verification_required',
        'billing_error',
        'invalid_request',
        'model_not_found',
        'server_error',
        'max_output_tokens',
        'cloud_credential_error',
        'unknown',
      ],
    },
    input: 'error error_details last_assistant_message',
    skips: NO_MODEL,
  },
  Interrupt: {
    when: 'when a turn is stopped before its end',
    matcher: { noun: 'a detail of the interruption', open: true },
    input: 'source reason via',
  },
  SubagentStart: {
    when: 'when a subagent starts',
    matcher: SUBAGENT_NAME,
    input: 'agent_id agent_type',
    output: 'additionalContext',
    skips: NO_MODEL,
  },
  SubagentStop: {
    when: 'when a subagent has finished',
    matcher: SUBAGENT_NAME,
    blocks: 'makes the subagent carry on',
    input: 'agent_id agent_type agent_transcript_path stop_hook_active last_assistant_message',
    output: 'additionalContext',
  },
  TeammateIdle: {
    when: 'when a teammate is about to go idle',
    blocks: 'keeps the teammate working',
    input: 'teammate_name team_name',
  },
  TaskCreated: { when: 'when a task is being created', blocks: 'undoes the creation', input: TASK },
  TaskCompleted: { when: 'when a task is being marked as done', blocks: 'keeps the task open', input: TASK },
  PreCompact: {
    when: 'before the conversation is compacted',
    matcher: COMPACTION,
    blocks: 'stops the compaction',
    input: 'trigger custom_instructions',
    skips: NO_MODEL,
  },
  PostCompact: {
    when: 'after the conversation was compacted',
    matcher: COMPACTION,
    input: 'trigger compact_summary',
    skips: NO_MODEL,
  },
  PreModelSwitch: {
    when: 'before the session changes its model',
    matcher: NEW_MODEL,
    blocks: 'cancels the change',
    input: SWITCH,
    output: DECISION,
  },
  PostModelSwitch: {
    when: 'after the session has changed its model',
    matcher: NEW_MODEL,
    input: SWITCH,
    output: 'additionalContext',
  },
  Notification: {
    when: 'when Claude Code notifies the user',
    matcher: {
      noun: 'the kind of notification',
      open: true,
      values: [
        'permission_prompt',
        'idle_prompt',
        'auth_success',
        'elicitation_dialog',
        'elicitation_url_dialog',
        'elicitation_complete',
        'elicitation_response',
        'agent_needs_input',
        'agent_completed',
      ],
    },
    input: 'message title notification_type',
    output: 'additionalContext',
    skips: NO_MODEL,
  },
  MessageDisplay: {
    when: "as Claude's text is shown",
    input: 'turn_id message_id index final delta',
    output: 'displayContent',
    skips: NO_MODEL,
  },
  InstructionsLoaded: {
    when: 'when a CLAUDE.md or a rule is loaded',
    matcher: {
      noun: 'why the file was loaded',
      values: ['session_start', 'nested_traversal', 'path_glob_match', 'include', 'compact'],
    },
    input: 'file_path memory_type load_reason globs trigger_file_path parent_file_path',
    skips: NO_MODEL,
  },
  ConfigChange: {
    when: 'when a settings file or a skill changes during a session',
    matcher: {
      noun: 'what changed',
      values: ['user_settings', 'project_settings', 'local_settings', 'policy_settings', 'skills'],
    },
    blocks: 'keeps the change from applying, unless it is to managed settings',
    input: 'source file_path',
    skips: NO_MODEL,
  },
  CwdChanged: {
    when: 'when the working folder changes, as after `cd`',
    input: 'old_cwd new_cwd',
    output: 'watchPaths',
    skips: NO_MODEL,
  },
  DirectoryAdded: {
    when: 'when a working folder is added to the session',
    matcher: { noun: 'how it was added', values: ['slash_command', 'register_repo_root'] },
    input: 'directory source',
    skips: NO_MODEL,
  },
  FileChanged: {
    when: 'when a watched file changes on disk',
    matcher: { noun: "the file's name. It also lists the files to watch, between `|`", open: true },
    input: 'file_path event',
    output: 'watchPaths',
    skips: NO_MODEL,
  },
  WorktreeCreate: {
    when: 'when a worktree is needed. The hook makes it in place of git, and prints its path',
    blocks: 'fails the creation, as any other failure does',
    input: 'name',
    output: 'worktreePath',
    skips: NO_MODEL,
  },
  WorktreeRemove: { when: 'when a worktree is to be removed', input: 'worktree_path', skips: NO_MODEL },
  Elicitation: {
    when: 'when an MCP server asks the user for input',
    matcher: MCP_SERVER,
    blocks: 'declines the request',
    input: 'mcp_server_name message mode url elicitation_id requested_schema',
    output: 'action content',
    skips: NO_MODEL,
  },
  ElicitationResult: {
    when: 'after the user has answered an MCP server, before the answer is sent',
    matcher: MCP_SERVER,
    blocks: 'turns the answer into a refusal',
    input: 'mcp_server_name elicitation_id mode action content',
    output: 'action content',
    skips: NO_MODEL,
  },
};

export const CLAUDE_EVENTS: EventTable<ClaudeEvent> = {
  events: new Map(Object.entries(EVENTS)),
  commonInput: 'hook_event_name session_id transcript_path cwd',
  commonOutput: 'continue stopReason systemMessage suppressOutput decision reason',
};
