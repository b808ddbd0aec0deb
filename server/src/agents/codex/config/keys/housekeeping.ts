// Keys for telemetry, storage and the clients.
import { anything, boolean, either, list, mapOf, oneOf, record, text } from '../../../../schema/forms';
import type { Fields, Schema } from '../../../../schema/schema';
import { deprecated, flag, integer, openTable, pathText, secretStrings, strings, switchTable, unsigned } from './forms';
import { tuiTable } from './terminal';

const COLLECTOR_FIELDS: Fields = {
  endpoint: text('The address of the collector.'),
  headers: secretStrings('Headers to send.'),
  tls: record(
    {
      'ca-certificate': pathText("The certificate of the collector's authority."),
      'client-certificate': pathText("Codex's own certificate."),
      'client-private-key': pathText('The key of that certificate.'),
    },
    'Certificates for the connection.',
  ),
};

function exporter(description: string): Schema {
  const protocol = oneOf(['binary', 'json'], 'The encoding.');
  const requires = (value: string): string | undefined =>
    /^otlp-(?:http|grpc)$/.test(value) ? `a table, as in { ${value} = { endpoint = "…" } }` : undefined;
  const collectors = record(
    {
      'otlp-http': record({ ...COLLECTOR_FIELDS, protocol }, 'A collector that takes OTLP over HTTP.', {
        required: ['endpoint', 'protocol'],
        example: { endpoint: '${1:https://}', protocol: 'binary' },
      }),
      'otlp-grpc': record(COLLECTOR_FIELDS, 'A collector that takes OTLP over gRPC.', {
        required: ['endpoint'],
        example: { endpoint: '${1:https://}' },
      }),
    },
    undefined,
    { others: anything() },
  );
  return either([oneOf(['none', 'gateway', 'statsig'], undefined, { requires }), collectors], description);
}

const otel = record(
  {
    environment: text('A label for all events, such as `prod`.', { default: 'dev' }),
    exporter: exporter('Where logs go.'),
    trace_exporter: exporter('Where traces go.'),
    metrics_exporter: exporter('Where metrics go.'),
    log_user_prompt: flag('Whether your prompts are logged.', false),
    log_agent_responses: flag("Whether the model's answers are logged."),
    log_guardian_assessments: flag("Whether the reviewing model's verdicts are logged."),
    log_sse_deltas: flag('Whether each piece of a stream is logged.'),
    headers_helper: text('A command that prints headers to send.', { secret: true }),
    headers_helper_refresh_interval_ms: unsigned('How often that command runs again.'),
    span_attributes: mapOf(text(), 'Attributes to add to every span.'),
    tracestate: mapOf(mapOf(text()), 'Fields to add to the W3C `tracestate`.'),
    tool_result: record({ max_bytes: unsigned("How much of a tool's result is logged.") }, 'Logging of tool results.'),
  },
  'OpenTelemetry export.',
  { guarded: true, example: { environment: '${1:dev}' } },
);

const NO_REPL = deprecated('Codex still accepts this key, but the JavaScript REPL that it was for is gone.');

export const HOUSEKEEPING_FIELDS: Fields = {
  notify: strings('A program and its arguments, to run with a JSON event when a turn ends.', { guarded: true }),
  tui: tuiTable,
  file_opener: oneOf(['vscode', 'vscode-insiders', 'windsurf', 'cursor', 'none'], 'The editor that file links open.'),
  history: record(
    {
      persistence: oneOf(['save-all', 'none'], 'Whether prompts are saved.', { default: 'save-all' }),
      max_bytes: unsigned('The size beyond which the oldest entries are dropped.'),
    },
    'The history of your prompts.',
    { example: { persistence: '${1:none}' } },
  ),
  otel,
  analytics: switchTable('Usage statistics for OpenAI.', true),
  feedback: switchTable('Sending feedback to OpenAI.', true),
  log_dir: pathText('The folder for logs.'),
  sqlite_home: pathText("The folder for Codex's databases."),
  check_for_update_on_startup: flag('Whether Codex looks for a newer version at the start.', true),
  suppress_unstable_features_warning: flag('Whether to hide the warning about features under development.', false),
  disable_paste_burst: flag('Whether to stop taking very fast typing for a paste.', false),
  allow_symlinked_codex_home: boolean("Whether Codex's home folder may be a link.", { guarded: true }),
  daybreak: flag('A switch for Daybreak. Codex does not document it.'),
  thread_unload_delay_secs: unsigned('How long an unused thread stays loaded.'),
  notice: record(
    {
      hide_full_access_warning: flag('Whether the warning about full access is hidden.'),
      hide_world_writable_warning: flag('Whether the warning about folders that anyone can write to is hidden.'),
      hide_rate_limit_model_nudge: flag('Whether the offer of another model near a rate limit is hidden.'),
      hide_gov_cloud_guidance: flag('Whether the advice on GovCloud is hidden.'),
      hide_gpt5_1_migration_prompt: flag('Whether the offer of this model is hidden.'),
      'hide_gpt-5.1-codex-max_migration_prompt': flag('Whether the offer of this model is hidden.'),
      fast_default_opt_out: flag('Whether you declined the fast tier as the default.'),
      model_migrations: mapOf(text(), 'For each older model, the successor that was offered.'),
      external_config_migration_prompts: openTable("Where the offer to import another agent's setup is hidden."),
    },
    'Which notices you have dismissed. Codex writes this.',
  ),
  desktop: openTable('Settings of the desktop app. The command line does not look at them.'),
  audio: openTable('The microphone and speaker for voice.', {
    fields: { microphone: text('The name of the device.'), speaker: text('The name of the device.') },
  }),
  realtime: record(
    {
      version: oneOf(['v1', 'v2', 'v3'], 'The version of the protocol.'),
      type: oneOf(['conversational', 'transcription'], 'Whether the model answers, or only writes down what you say.'),
      transport: oneOf(['webrtc', 'websocket'], 'How the sound travels.'),
      voice: text("The model's voice."),
    },
    'Options for voice conversations. Experimental.',
  ),
  rollout_trace: openTable('Options for tracing sessions.'),
  experimental_realtime_start_instructions: text('Replaces what the model is told when a voice conversation starts.'),
  experimental_realtime_webrtc_call_base_url: text('Another address for voice calls over WebRTC.'),
  experimental_realtime_ws_backend_prompt: text("Replaces the voice model's instructions."),
  experimental_realtime_ws_base_url: text('Another address for voice over a WebSocket.'),
  experimental_realtime_ws_model: text('The model for voice conversations.'),
  experimental_realtime_ws_startup_context: text('Replaces the context that a voice conversation starts with.'),
  experimental_thread_store: openTable('Where threads are stored. Experimental.', {
    fields: { type: oneOf(['local', 'in_memory'], 'The kind of store.') },
    required: ['type'],
  }),
  experimental_thread_store_endpoint: text('Removed. Codex does not start while it is set.', { deprecated: true }),
  experimental_use_unified_exec_tool: boolean(
    'The old form of `unified_exec` under `[features]`.',
    deprecated('This key still works in Codex; its present form is "unified_exec" under [features].'),
  ),
  ghost_snapshot: openTable('Kept so that older files load.', {
    deprecated: true,
    fields: {
      disable_warnings: flag('It does nothing.'),
      ignore_large_untracked_files: integer('It does nothing.'),
      ignore_large_untracked_dirs: integer('It does nothing.'),
    },
  }),
  js_repl_node_path: text('Kept so that older files load.', NO_REPL),
  js_repl_node_module_dirs: list(text(), 'Kept so that older files load.', NO_REPL),
};
