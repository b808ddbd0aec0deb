// Which keys of an agent's file reach the agent. All else is copied from the session that spawns it.
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { type Document, entriesOf, type Entry, stringAt } from '../../../syntax/tree';
import { removalFixes } from '../../shared/fixes';

/** `features` and `skills` can only switch things off. */
export const APPLIED_KEYS: ReadonlySet<string> = new Set([
  'developer_instructions',
  'features',
  'model',
  'model_reasoning_effort',
  'model_reasoning_summary',
  'model_verbosity',
  'personality',
  'service_tier',
  'skills',
]);

/** Those whose loss matters, each with what the agent has instead. */
const TAKEN_FROM_PARENT = new Map([
  ['approval_policy', 'approval policy'],
  ['default_permissions', 'permissions'],
  ['hooks', 'hooks'],
  ['instructions', 'system prompt'],
  ['mcp_servers', 'MCP servers'],
  ['model_instructions_file', 'system prompt'],
  ['model_provider', 'model provider'],
  ['permissions', 'permissions'],
  ['sandbox_mode', 'sandbox'],
  ['sandbox_workspace_write', 'sandbox'],
  ['web_search', 'web search'],
]);

/** (agent-sandbox-mode-ignored, agent-mcp-servers-ignored) */
export function unappliedKeyProblems(document: Document): Problem[] {
  return entriesOf(document.root).flatMap((entry): Problem[] => {
    const { key } = entry;
    const inherited = TAKEN_FROM_PARENT.get(key.value);
    if (inherited === undefined) return [];
    if (promisesReadOnly(entry)) {
      const message = `This agent is not read-only: Codex ignores ${quote(key.value)} here, so it can write and run whatever the session that spawns it can.`;
      return [{ rule: 'subagent-not-confined', severity: 'warning', span: key, message }];
    }
    const message = `Codex ignores ${quote(key.value)} in an agent's file: the agent has the ${inherited} of the session that spawns it.`;
    const fixes = removalFixes(document, document.root, key.value);
    return [{ rule: 'subagent-key-ignored', severity: 'warning', span: key, message, fixes }];
  });
}

function promisesReadOnly({ key, value }: Entry): boolean {
  return stringAt(value) === (key.value === 'sandbox_mode' ? 'read-only' : ':read-only');
}
