import { COMPACTION, type EventTable, type HookEvent, SUBAGENT_NAME, TOOL_NAME } from '../../shared/hooks/events';

export interface CodexEvent extends HookEvent {
  /** Its hooks get 1 second, and at most 3 (hooks-session-end-timeout). */
  readonly isHurried?: boolean;
}

const TURN = 'turn_id model permission_mode';
const REQUEST = 'kind request_id attempt_number thread_id turn_id model';

const EVENTS: Record<string, CodexEvent> = {
  PreToolUse: {
    when: 'before a tool runs, and before the rules are asked',
    matcher: TOOL_NAME,
    blocks: 'stops the call and shows stderr to the model',
    input: `tool_name tool_input tool_use_id ${TURN}`,
    output: 'permissionDecision permissionDecisionReason updatedInput additionalContext',
  },
  PermissionRequest: {
    when: 'when a tool call needs approval',
    matcher: TOOL_NAME,
    blocks: 'denies the request',
    input: `tool_name tool_input ${TURN}`,
    output: 'decision',
  },
  PostToolUse: {
    when: 'after a tool has run, also when a command exits with an error. Exit code 2 shows stderr to the model',
    matcher: TOOL_NAME,
    input: `tool_name tool_input tool_response tool_use_id ${TURN}`,
    output: 'additionalContext',
  },
  SessionStart: {
    when: 'when a session starts or resumes. What the hook prints is added to the context',
    matcher: { noun: 'how the session began', values: ['startup', 'resume', 'clear', 'compact'], open: true },
    input: 'source model permission_mode',
    output: 'additionalContext',
  },
  SessionEnd: {
    when: 'when a session ends. The hook gets 3 seconds at most',
    matcher: { noun: 'why the session ended', values: ['other'], open: true },
    input: 'reason',
    isHurried: true,
  },
  UserPromptSubmit: {
    when: 'when a prompt is sent, before the model sees it',
    blocks: 'discards the prompt',
    input: `prompt ${TURN}`,
    output: 'additionalContext',
  },
  Stop: {
    when: 'when Codex has finished its answer',
    blocks: 'makes Codex carry on, with stderr as the reason',
    input: `stop_hook_active last_assistant_message ${TURN}`,
  },
  Interrupt: {
    when: 'when a turn is stopped before its end. The hook gets 3 seconds at most',
    input: TURN,
    isHurried: true,
  },
  SubagentStart: {
    when: 'when a subagent starts',
    matcher: SUBAGENT_NAME,
    input: `agent_id agent_type ${TURN}`,
    output: 'additionalContext',
  },
  SubagentStop: {
    when: 'when a subagent has finished',
    matcher: SUBAGENT_NAME,
    blocks: 'makes the subagent carry on',
    input: `agent_id agent_type agent_transcript_path stop_hook_active last_assistant_message ${TURN}`,
  },
  PreCompact: { when: 'before the conversation is compacted', matcher: COMPACTION, input: 'trigger turn_id model' },
  PostCompact: { when: 'after the conversation was compacted', matcher: COMPACTION, input: 'trigger turn_id model' },
  PreModelRequest: { when: 'before each request to the model', input: REQUEST },
  PostModelRequest: {
    when: 'after each request to the model',
    input: `${REQUEST} status error token_usage response_id`,
  },
};

export const CODEX_EVENTS: EventTable<CodexEvent> = {
  events: new Map(Object.entries(EVENTS)),
  commonInput: 'hook_event_name session_id transcript_path cwd',
  commonOutput: 'systemMessage',
};
