// The skills and MCP servers that a subagent names.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { IGNORES_KEY } from '../../../schema/consequences';
import { either, list, text } from '../../../schema/forms';
import type { Schema } from '../../../schema/schema';
import { spanInString } from '../../../syntax/tree';
import { BUILT_IN_SKILLS, BUNDLED_NAMES } from '../listing/built-ins';
import { skillText } from '../listing/skill-text';
import { mcpServerNames } from '../mcp/load';
import { mcpServersSchema, RESERVED_NAMES } from '../mcp/schema';
import { type Named, nameNotFound, nameReferences, skillsFor, suggestNames } from '../own-names';
import { rulesIn, type WrittenRule } from '../permissions/rule';
import { wordAtCursor } from './word-lists';

/** By its name, its name without a plugin's prefix, or its `name` key (agent-skills-preloaded). */
function skillNamed({ session }: ParsedFile, skills: readonly Named[], name: string): Named | undefined {
  return (
    skills.find((skill) => skill.name === name) ??
    skills.findLast((skill) => skill.name.endsWith(`:${name}`)) ??
    skills.find(({ path }) => skillText(session.workspace, path).declaredName === name.slice(name.indexOf(':') + 1))
  );
}

function preloadProblems({ text: name, span }: WrittenRule, file: ParsedFile): Problem[] {
  const skills = skillsFor(file);
  const skill = skillNamed(file, skills, name);
  const loss = `Claude Code starts this subagent without ${quote(name)}`;
  if (!skill) {
    const known = [...skills, ...BUILT_IN_SKILLS].map((each) => each.name);
    return BUNDLED_NAMES.has(name)
      ? []
      : nameNotFound(file, name, span, { noun: 'skill', known, loss: 'Claude Code skips this entry' });
  }
  if (!skillText(file.session.workspace, skill.path).manualOnly) return [];
  const message = `${loss}: that skill sets "disable-model-invocation", so only the user can load it.`;
  return [{ rule: 'skill-not-preloaded', severity: 'warning', span, message }];
}

export function skillListSchema(): Schema {
  const names = text(undefined, {
    check: (node, file) => rulesIn(file.text, node).flatMap((word) => preloadProblems(word, file)),
    references: (node, file) =>
      rulesIn(file.text, node).flatMap(({ text: name, span }) =>
        nameReferences(file, 'skill', span, skillNamed(file, skillsFor(file), name)),
      ),
    suggest: (file, cursor) =>
      suggestNames(file, skillsFor(file)).map((each) => ({ ...each, span: wordAtCursor(cursor) })),
  });
  return either(
    [list(names), names],
    'Skills whose whole text the subagent gets at its start. It can still use others.',
  );
}

export function serverListSchema(): Schema {
  const name = text(undefined, {
    check: (node, file) =>
      nameNotFound(file, node.value, spanInString(file.text, node), {
        noun: 'MCP server',
        known: [...mcpServerNames(file.session), ...RESERVED_NAMES],
        loss: 'Claude Code skips this entry',
      }),
    suggest: ({ session }) => mcpServerNames(session).map((label) => ({ label })),
  });
  const inline: Schema = {
    ...mcpServersSchema,
    onUnknownKey: IGNORES_KEY,
  };
  return list(
    either([name, inline]),
    'MCP servers for this subagent: the name of one that is configured, or `name: {…}` for one of its own.',
    {
      guarded: true,
    },
  );
}
