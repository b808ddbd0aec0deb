// Rule ids are part of the public interface. Each has a one-sentence summary here, and examples in test/rules/.
import { configRules } from './config';
import { executionRules } from './execution-rules';
import { fileRules } from './files';
import { frontmatterRules } from './frontmatter';
import { hookRules } from './hooks';
import { instructionRules } from './instructions';
import { listingRules } from './listing';
import { mcpRules } from './mcp';
import { permissionRules } from './permissions';
import { pluginRules } from './plugins';
import { settingsRules } from './settings';
import { skillRules } from './skills';
import { subagentRules } from './subagents';

export const RULE_TOPICS = {
  'Any file': fileRules,
  Instructions: instructionRules,
  Frontmatter: frontmatterRules,
  'Skills and commands': skillRules,
  'The skill listing': listingRules,
  Subagents: subagentRules,
  Hooks: hookRules,
  'Claude Code settings': settingsRules,
  'Claude Code permission rules': permissionRules,
  'Codex configuration': configRules,
  'Codex execution rules': executionRules,
  'MCP servers': mcpRules,
  Plugins: pluginRules,
} satisfies Record<string, Record<string, string>>;

type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;

export type RuleId = KeysOfEach<(typeof RULE_TOPICS)[keyof typeof RULE_TOPICS]>;

export const RULE_SUMMARIES: ReadonlyMap<string, string> = new Map(
  Object.values(RULE_TOPICS).flatMap((rules: Record<string, string>) => Object.entries(rules)),
);
