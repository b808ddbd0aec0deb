// The feature flags by stage, as `codex features list` prints them.

function names(list: string): string[] {
  return list.trim().split(/\s+/);
}

export const FEATURE_STAGES = {
  on: names(`
    api_key_cyber_access_programs api_key_model_discovery apps auth_elicitation bedrock_setup_wizard
    browser_annotation_api browser_use browser_use_external browser_use_full_cdp_access cli_daybreak code_mode_host
    code_mode_host_output_truncation code_mode_interrupt command_sessions_world_state compaction_image_budget
    computer_use concurrent_reasoning_summaries content_item_kinds daemon_auto_start daemon_updates
    defer_async_user_messaging defer_goal_tools deferred_tool_world_state enable_request_compression fast_mode
    gateway_setup_wizard gcp_setup_wizard goals guardian_approval guardian_include_additional_context
    guardian_reuse_parent_compaction hide_model_catalog_in_context hooks image_generation in_app_browser in_app_chat
    in_app_dictation in_app_local_automation in_app_updates in_app_voice incremental_tools incremental_tools_legacy
    incremental_tools_legacy_gcp mcp_connection_sharing mcp_lazy_stdio_startup mcp_oauth_refresh_coordination
    mcp_shared_repl_cwd mentions_v2 model_catalog_in_context model_catalog_lookup omit_skill_descriptions pets
    pets_creation plugin_sharing plugins prediction_preserve_parent_tools reasoning_effort_override remote_plugin
    retain_client_tool_outputs shell_snapshot shell_tool skill_mcp_dependency_install sleep_tool system_proxy_fallback
    tool_call_mcp_elicitation tool_suggest tui_workspace ultrafast_mode unbounded_connection_retries unified_exec
    unified_exec_tty unified_image_budget untrusted_as_tool_output view_image workspace_dependencies
    write_stdin_approval`),
  off: names(`
    memories multi_agent_v2 recommended_plugins secret_auth_storage suppress_model_change_announcements
    web_search_indexed_default`),
  experimental: names(`
    analytics_plan_history login_shell_package_path network_proxy prevent_idle_sleep respect_system_proxy
    tui_extensions_statusline tui_multi_backend`),
  unfinished: names(`
    agent_message_board agent_message_board_mcp app_server_websocket_compression apply_patch_streaming_events
    apps_early_resource_discovery artifact async_compaction async_compaction_root_only
    background_paginated_rollout_migration catalog_apps_instructions chronicle cli_resume_account_check code_mode
    code_mode_all_tools_schema code_mode_mcp_result_dedup code_mode_only code_mode_only_strict_3p_tools
    code_mode_prewarm code_mode_schema_composition code_mode_tool_search codex_apps_mcp_2026_07_28
    compact_filesystem_context compress_skill_paths config_tools connector_tool_result_passthrough context_management
    credential_masking critical_path_timing current_time_reminder cwd_relative_turn_diffs daybreak_program_propagation
    default_mode_request_user_input defer_current_time_tool defer_environment_context defer_image_generation
    defer_mailbox_preemption deferred_executor enable_mcp_apps exec_permission_approvals executed_tool_call_metadata
    executor_capability_discovery executor_capability_discovery_v2 external_agent_memory_import file_backed_tool_audio
    guardian_audio_transcription guardian_conversation_history_tools guardian_denial_reconsideration
    guardian_enhanced_node_repl_transcripts guardian_native_multi_agent_history guardian_nested_approval_context
    guardian_node_repl_transcript_images guardian_recorded_items guardian_root_handoff_context
    guardian_trust_orchestrator_connectors guardianv2 guardianv2_decisions_comparison guardianv3
    guardianv3.shadow_enabled image_generation_animation image_resize_notice incremental_exec_tools instant_interrupt
    interrupt_on_cancel local_thread_store_compression mcp_2026_07_28 mcp_refresh_reason_telemetry
    mcp_tool_list_changed multi_agent_v2_dynamic_tools multi_env_copy_file multi_environment_mcp
    non_prefixed_mcp_tool_names nonfatal_clock_read_errors omit_app_server_notification_media
    omit_tool_namespace_descriptions output_token_replay per_environment_context powershell_shell_version prefer_mxc
    psp realtime_frames_local request_permissions_tool restored_history_prewarm retain_client_developer_messages
    rollout_budget runtime_agent_instances runtime_metrics safe_image_decoder send_message_to_user_async
    shell_snapshot_v2 simplified_selection_hints skill_catalog_deltas skip_host_skill_discovery standalone_web_search
    statsig_gates step_model_switching subagent_default_context_limits subagent_thread_environments
    terminal_visualization_instructions token_budget tui_dots use_agent_identity use_xaa utc_environment_date
    wake_on_agent_messages windows_sandbox_service`),
  removed: names(`
    apply_patch_freeform apply_patch_preserve_line_endings apps_mcp_path_override code_mode_buffered_exec
    code_mode_host_grpc code_mode_tool_description_first codex_git_commit collaboration_modes elevated_windows_sandbox
    enable_fanout experimental_windows_sandbox external_migration guardian_ext guardian_native_action_framing
    guardianv2.thread_context image_detail_original item_ids js_repl js_repl_tools_only
    local_thread_store_shared_compression multi_agent_mode personality plugin_discovery_prefetch plugin_hooks
    realtime_conversation remote_compaction_v2 remote_control remote_models request_rule resize_all_images
    responses_websockets responses_websockets_v2 search_tool send_async_message shell_zsh_fork
    skill_env_var_dependency_prompt skill_search sqlite stable_environment_tools steer terminal_resize_reflow
    tool_search tool_search_always_defer_mcp_tools transcript_v2 tui_app_server unavailable_dummy_tools undo
    unified_exec_zsh_fork use_linux_sandbox_bwrap workspace_owner_usage_nudge worktrees`),
};

/** These take a table in place of the boolean (features-table-value). */
export const TABLE_FEATURES = names(`
  apps_mcp_path_override async_compaction code_mode code_mode_host context_management current_time_reminder
  guardianv2 guardianv3 multi_agent_v2 network_proxy non_prefixed_mcp_tool_names rollout_budget
  runtime_agent_instances send_message_to_user_async sleep_tool token_budget`);

/** Old names that still work (features-codex-hooks-alias). */
export const RENAMED_FEATURES: Readonly<Record<string, string>> = {
  codex_hooks: 'hooks',
  collab: 'multi_agent',
  connectors: 'apps',
  enable_experimental_windows_sandbox: 'experimental_windows_sandbox',
  experimental_use_unified_exec_tool: 'unified_exec',
  imagegenext: 'image_generation',
  memory_tool: 'memories',
  request_permissions: 'exec_permission_approvals',
  telepathy: 'chronicle',
};

const USE_WEB_SEARCH = 'set the top-level "web_search" to "live", "indexed", "cached" or "disabled" instead';

/** Each with what to do instead. */
export const DEPRECATED_FEATURES: Readonly<Record<string, string>> = {
  multi_agent: 'subagents are on by default, and enabled = false under [agents] turns them off',
  use_legacy_landlock: 'remove it to use the present Linux sandbox',
  web_search: USE_WEB_SEARCH,
  web_search_cached: USE_WEB_SEARCH,
  web_search_request: USE_WEB_SEARCH,
};

/** For the rest, only the stage is known. */
export const FEATURE_MEANINGS: Readonly<Record<string, string>> = {
  apply_patch_streaming_events: 'Reports progress while the model writes a patch.',
  apps: 'Gives the model the tools of connected ChatGPT apps.',
  artifact: 'Gives the model tools for making artifacts.',
  auth_elicitation: 'Asks you to sign in again when an app refuses a call.',
  browser_use: 'Lets the desktop app drive its browser.',
  browser_use_external: 'Lets the desktop app drive other browsers.',
  chronicle: 'Builds memories from what is on the screen.',
  code_mode: 'Lets the model call tools from JavaScript.',
  code_mode_only: 'Offers tools through code mode alone.',
  computer_use: 'Lets Codex operate other programs on this computer.',
  default_mode_request_user_input: 'Lets the model put questions to you outside Plan mode.',
  enable_request_compression: "Compresses requests to Codex's backend.",
  exec_permission_approvals: 'Lets a command ask for more permissions while it stays in the sandbox.',
  fast_mode: 'Offers the fast service tier.',
  goals: 'Keeps a goal for a thread, and goes on working towards it.',
  guardian_approval: 'Allows approval requests to be reviewed automatically.',
  hooks: 'Runs the hooks in `hooks.json` and `[hooks]`.',
  image_generation: 'Gives the model a tool that makes images.',
  in_app_browser: 'Allows the browser pane of the desktop app.',
  memories: 'Learns from earlier threads, and sends a summary with each new one. `[memories]` tunes it.',
  multi_agent_v2: 'Uses the second version of the subagent tools.',
  network_proxy: "Sends sandboxed commands through a proxy, which enforces a permission profile's `domains`.",
  omit_skill_descriptions: 'Lists skills by name and path only. With `false`, the model sees their descriptions too.',
  plugin_sharing: 'Allows plugins to be shared.',
  plugins: 'Loads plugins.',
  prevent_idle_sleep: 'Keeps the computer awake during a turn.',
  request_permissions_tool: 'Gives the model a tool with which to ask for permissions.',
  runtime_metrics: 'Collects measurements while Codex runs.',
  shell_snapshot: "Reuses a snapshot of the shell's environment for commands.",
  shell_tool: 'Gives the model a shell.',
  skill_mcp_dependency_install: 'Offers to install the MCP servers that a skill needs.',
  tool_call_mcp_elicitation: 'Asks for approval of MCP tools through an elicitation request.',
  tool_suggest: 'Lets the model suggest apps and plugins to install.',
  unified_exec: 'Runs commands through one tool that can keep a terminal open.',
  view_image: 'Gives the model a tool that looks at local images.',
};
