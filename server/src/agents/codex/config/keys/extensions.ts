// Keys for what is added to Codex: skills, plugins, apps, memories and tools.
import type { Problem } from '../../../../model/finding';
import { formatNumber } from '../../../../model/wording';
import { anything, boolean, either, list, mapOf, oneOf, record, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import type { NumberNode } from '../../../../syntax/tree';
import { MAX_CONFIGURED_TOKENS } from '../../listing/limit';
import { skillNameReferences, skillPathReferences, suggestSkillNames, suggestSkillPaths } from '../names';
import { flag, integer, openTable, pathText, strings, switchTable, unsigned } from './forms';
import { approvalMode, omitToolsFrom, TOOL_POLICY_FIELDS } from './mcp-server';
import { modelName } from './models';
import { REVIEWERS } from './permissions';

/** (budget-override-capped) */
function cappedBudgetProblems(node: NumberNode): Problem[] {
  const message = `Codex cuts this to ${formatNumber(MAX_CONFIGURED_TOKENS)}: the list of skills never gets more tokens.`;
  return node.value > MAX_CONFIGURED_TOKENS
    ? [{ rule: 'invalid-value', severity: 'warning', span: node, message }]
    : [];
}

const skills = record(
  {
    include_instructions: flag('Whether the model gets the list of skills.', true),
    max_context_tokens: unsigned('The budget of that list, up to 10,000. Left out, 2% of the window.', {
      min: 1,
      check: cappedBudgetProblems,
    }),
    bundled: switchTable('The skills that come with Codex.', true),
    config: list(
      record(
        {
          name: text("The skill's name, with its plugin's prefix. Give this or `path`.", {
            suggest: suggestSkillNames,
            references: skillNameReferences,
          }),
          path: pathText("The skill's SKILL.md, not its folder. Give this or `name`.", {
            suggest: suggestSkillPaths,
            references: skillPathReferences,
          }),
          enabled: flag('Whether the skill is on.'),
        },
        'Switches one skill on or off. The last entry that matches wins.',
        { required: ['enabled'], example: { name: '${1:skill}', enabled: false } },
      ),
      'Switches single skills on and off. It counts in the personal config and in profiles only.',
    ),
  },
  'Which skills the model is told about.',
);

const plugin = record(
  {
    enabled: flag('Whether the plugin loads.', true),
    mcp_servers: mapOf(
      record({ ...TOOL_POLICY_FIELDS, ema_auth: anything('Managed sign-in for this server.', { secret: true }) }),
      "Settings for the plugin's MCP servers, by name.",
    ),
    apps: openTable("Settings for the plugin's apps."),
    auto_provision: flag('Whether the plugin is provisioned automatically.'),
    release_id: text("The id of the plugin's release."),
    remote_plugin_id: text("The plugin's id in a remote catalog."),
  },
  'One installed plugin, as `"NAME@MARKETPLACE"`.',
  { example: { enabled: true } },
);

const marketplace = record(
  {
    source_type: oneOf(['git', 'local'], 'Whether `source` is a repository or a folder.'),
    source: text('Where the marketplace comes from.'),
    ref: text('The branch, tag or commit to check out.'),
    sparse_paths: strings('The only paths of the repository to check out.'),
    auto_update: flag('Whether Codex updates it by itself.'),
    last_updated: text('When Codex last refreshed it. Codex writes this.'),
    last_revision: text('The commit that Codex last used. Codex writes this.'),
  },
  'One marketplace of plugins.',
  { example: { source_type: 'git', source: '${1:https://}' } },
);

const APP_DEFAULT_FIELDS: Fields = {
  enabled: flag('Whether the model gets the app.', true),
  destructive_enabled: flag('Whether it gets tools that are marked as destructive.', true),
  open_world_enabled: flag('Whether it gets tools that are marked as reaching the outside world.', true),
  approvals_reviewer: oneOf(REVIEWERS, "Who answers the app's requests for approval."),
  default_tools_approval_mode: approvalMode('When to ask before a tool of the app runs.'),
};

const app = record(
  {
    ...APP_DEFAULT_FIELDS,
    default_tools_enabled: flag('Whether its tools are on unless `tools` says otherwise.'),
    links: openTable("Settings for the app's linked accounts."),
    omit_tools_from: omitToolsFrom,
    tools: mapOf(
      openTable('Settings for one tool.', {
        fields: { enabled: flag('Whether the model gets it.'), approval_mode: approvalMode('When to ask first.') },
      }),
      'Settings for single tools, by name.',
    ),
  },
  'One app, by its id.',
  { example: { enabled: false } },
);

const memories = record(
  {
    generate_memories: flag('Whether new threads may become memories.', true),
    use_memories: flag('Whether the model is given memories.', true),
    dedicated_tools: flag('Whether the model gets tools for its memories.', false),
    disable_on_external_context: flag('Whether threads that used MCP or the web are left out.', false),
    no_memories_if_mcp_or_web_search: boolean('The old name of `disable_on_external_context`.', { deprecated: true }),
    version: oneOf(['v1', 'v2'], 'The version of the memory system.'),
    dual_write: flag('Whether memories are written twice over. Codex does not document it.'),
    max_raw_memories_for_consolidation: unsigned('How many recent memories are merged into the summary.'),
    max_rollout_age_days: integer('The age of the oldest thread to learn from.'),
    max_rollouts_per_startup: unsigned('How many threads to learn from at one start.'),
    max_unused_days: integer('How long an unused memory is still considered.'),
    min_rollout_idle_hours: integer('How long a thread must rest before it is learned from.'),
    min_rate_limit_remaining_percent: integer('How much of your rate limit must be left for learning to run.'),
    extract_model: modelName('The model that sums up a thread.'),
    consolidation_model: modelName('The model that merges memories.'),
    consolidation_service_tier: text('The service tier for merging memories.'),
  },
  'Tunes memories. They need `memories = true` under `[features]`.',
  { example: { use_memories: true } },
);

const tools = record(
  {
    web_search: either(
      [
        record({
          context_size: oneOf(['low', 'medium', 'high'], 'How much of the results the model gets.'),
          allowed_domains: strings('The only sites to search.'),
          location: record(
            {
              country: text('A two-letter code.'),
              region: text('The region.'),
              city: text('The city.'),
              timezone: text('An IANA time zone.'),
            },
            'Roughly where you are, for local results.',
          ),
        }),
        boolean(undefined, { deprecated: true }),
      ],
      'Options for web search. The top-level `web_search` turns it on and off.',
    ),
    update_plan: switchTable('The tool with which the model keeps a plan.'),
    experimental_request_user_input: openTable('The tool with which the model puts questions to you.', {
      fields: { enabled: flag('Whether it is on.', true) },
    }),
  },
  'Options for built-in tools.',
  { foreignKeys: { view_image: { reason: 'it is retired here, and is now "view_image" under [features]' } } },
);

const suggestion = openTable('An app or a plugin.', {
  fields: { type: oneOf(['connector', 'plugin'], 'Which of the two it is.'), id: text('Its id.') },
  required: ['type', 'id'],
});

export const EXTENSION_FIELDS: Fields = {
  skills,
  plugins: mapOf(plugin, 'Installed plugins.', { guarded: true }),
  marketplaces: mapOf(marketplace, 'Marketplaces of plugins, by name.', { guarded: true }),
  apps: record({ _default: record(APP_DEFAULT_FIELDS, 'Defaults for all apps.') }, 'Connected ChatGPT apps.', {
    others: app,
    guarded: true,
  }),
  apps_mcp_product_sku: text('A product code to send with requests to apps.'),
  memories,
  tools,
  tool_suggest: openTable('Which apps and plugins the model may suggest.', {
    fields: {
      discoverables: list(suggestion, 'Further ones to suggest.'),
      disabled_tools: list(suggestion, 'Those never to suggest.'),
    },
  }),
  browser_use: openTable('Settings for driving a browser.', { guarded: true }),
  computer_use: openTable('Settings for operating other programs.', { guarded: true }),
  code_mode: record(
    { heartbeat_interval_s: unsigned('The seconds between heartbeats.') },
    'Settings for code mode, in which the model calls tools from JavaScript.',
  ),
  goals: record({ max_goal_token_budget: unsigned('The most tokens for one goal.', { min: 1 }) }, 'Limits on goals.'),
  cloud: record({ skills: switchTable('Skills from the cloud.') }, 'What comes from the cloud.'),
  orchestrator: record(
    { mcp: switchTable('MCP servers from the orchestrator.'), skills: switchTable('Skills from the orchestrator.') },
    'What comes from an orchestrator.',
  ),
  mcp_optional_startup_grace_ms: unsigned('How long the start waits for MCP servers that are not `required`.'),
  background_terminal_max_timeout: unsigned('The longest wait for a background command, in milliseconds.', {
    default: 300000,
  }),
};
