// What a skill that was written for Claude Code loses in Codex, and the reverse.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { entryOf, type Node } from '../../../syntax/tree';
import { child, parentOf } from '../../../workspace/paths';
import { spanOfKey, type Frontmatter } from '../../shared/frontmatter';
import { policyOf } from '../listing/openai-yaml';

const CLAUDE_KEYS = new Set(['when_to_use', 'context', 'hooks', 'paths', 'model', 'disallowed-tools']);
const CLAUDE_PLACEHOLDER = /\$(?:ARGUMENTS|\{CLAUDE_[A-Z_]+\})/;

export function portabilityHints(file: AgentFile, frontmatter: Frontmatter): Problem[] {
  const { root } = frontmatter.document;
  if (file.skipsHints || root?.kind !== 'map') return [];
  const keys = root.entries
    .filter(({ key }) => CLAUDE_KEYS.has(key.value))
    .map(({ key }) => claudeOnly(key, `Codex ignores ${quote(key.value)}: only Claude Code reads it.`));
  const found = CLAUDE_PLACEHOLDER.exec(file.text);
  const span = found &&
    found.index >= frontmatter.bodyStart && { start: found.index, end: found.index + found[0].length };
  const placeholders = span
    ? [claudeOnly(span, 'Codex leaves this as written: only Claude Code has placeholders.')]
    : [];
  return [...keys, ...placeholders, ...manualOnlyHints(file, frontmatter)];
}

function claudeOnly(span: Problem['span'], message: string): Problem {
  return { rule: 'portability-claude-only', severity: 'hint', span, message };
}

function manualOnlyHints({ session: { workspace }, path }: AgentFile, { document }: Frontmatter): Problem[] {
  const folder = parentOf(path);
  const hasSettings = workspace.list(folder).some(({ name }) => name === 'agents');
  const inCodex = hasSettings && policyOf(workspace, child(folder, 'agents/openai.yaml'))?.manualOnly === true;
  if (inCodex === isSet(entryOf(document.root, 'disable-model-invocation')?.value)) return [];
  const message = inCodex
    ? 'Claude Code would start this skill by itself, unlike Codex: it needs "disable-model-invocation: true".'
    : 'Codex starts this skill by itself, unlike Claude Code: it needs "allow_implicit_invocation: false" under "policy" in agents/openai.yaml.';
  const span = spanOfKey(document, inCodex ? 'description' : 'disable-model-invocation');
  return [{ rule: 'portability-manual-only', severity: 'hint', span, message }];
}

function isSet(node: Node | undefined): boolean {
  return node !== undefined && 'value' in node && /^(?:true|yes|on|1)$/i.test(String(node.value));
}
