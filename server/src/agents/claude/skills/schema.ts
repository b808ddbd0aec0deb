import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';

import { quote } from '../../../model/wording';
import { anything, either, list, oneOf, record, text } from '../../../schema/forms';
import type { Fields, ForeignKey, MapSchema, Place } from '../../../schema/schema';
import {
  booleanAt,
  type StringNode,
  entryOf,
  type MapNode,
  type Node,
  spanInString,
  stringAt,
} from '../../../syntax/tree';
import { changeFixes } from '../../shared/fixes';
import { ownNameReferences, SPECIFICATION_FIELDS, suggestFolderName } from '../../shared/skills/fields';
import { EFFORT_FIELD, flag, FRONTMATTER_POLICY, isScalar, modelField, noEffect } from '../frontmatter-fields';
import { hooksSchema } from '../hooks/schema';
import { skillText } from '../listing/skill-text';
import { locate } from '../locations';
import { nameNotFound, subagentValueReferences, suggestSubagents } from '../own-names';
import { pathPatternsSchema } from '../path-patterns-schema';
import { ruleListSchema } from '../permissions/schema';
import { placeOf, type SkillPlace } from './places';

const FOREIGN_KEYS: Record<string, ForeignKey> = {
  tools: {
    reason: '"tools" is a key of subagents. Here, "allowed-tools" approves tools in advance',
    renameTo: 'allowed-tools',
  },
  globs: { reason: '"globs" is a key of Cursor\'s rules. A skill waits for a matching file by "paths"' },
  ...Object.fromEntries(
    ['permissionMode', 'maxTurns', 'mcpServers', 'isolation'].map((key) => [
      key,
      { reason: `"${key}" is a key of subagents` },
    ]),
  ),
};

export function skillSchema(kind: SkillPlace['kind']): MapSchema {
  const disallowedTools = ruleListSchema('deny', `Tools that the model cannot use while the ${kind} is active.`);
  const fields: Fields = {
    ...(kind === 'skill' ? skillFields() : COMMAND_FIELDS),
    description: text(
      `What the ${kind} does and when to use it. The model chooses by this text, which is listed in every session. Left out, the first line of the body stands in.`,
      {
        alsoAccepts: isScalar,
        onInvalid: { severity: 'warning', effect: 'Claude Code uses the first line of the body instead' },
      },
    ),
    when_to_use: text(
      'More on when the model should use it. It is listed after the description, and the two are cut at 1,536 characters.',
      {
        alsoAccepts: (node) => node.kind !== 'map',
      },
    ),
    'argument-hint': text('Shown after the name in the `/` menu, such as `"[issue] [branch]"`.', {
      alsoAccepts: () => true,
    }),
    arguments: either(
      [list(text()), text(undefined, { check: commaInNames })],
      'Names for the arguments, in order. Each becomes a `$name` placeholder in the body.',
    ),
    'disable-model-invocation': flag(
      'Only the user can start it. It is left out of the listing, and so costs no context.',
      false,
    ),
    'user-invocable': flag('Whether the user can start it with `/`. The model can either way.', true),
    'allowed-tools': ruleListSchema(
      'allow',
      `Permission rules that hold while the ${kind} is active. They approve calls in advance, and take no tool away.`,
    ),
    'disallowed-tools': disallowedTools,
    // (skill-disallowed-tools-camel)
    disallowedTools: { ...disallowedTools, deprecated: true },
    model: modelField(`The model to use while the ${kind} is active.`),
    effort: EFFORT_FIELD,
    context: oneOf(
      ['fork', 'inline'],
      '`fork` runs the body as the task of a subagent, which does not see the conversation.',
      { default: 'inline' },
    ),
    agent: text('The subagent that runs it. Needs `context: fork`.', {
      default: 'general-purpose',
      check: unknownSubagent,
      suggest: suggestSubagents,
      references: subagentValueReferences,
    }),
    background: flag('Whether the subagent runs in the background. Needs `context: fork`.'),
    hooks: hooksSchema('skill'),
    shell: oneOf(['bash', 'powershell'], 'The shell that runs the inline commands of the body.', {
      default: 'bash',
      ignoreCase: true,
      onInvalid: { severity: 'warning', effect: 'Claude Code uses bash' },
    }),
    metadata: anything('Further facts about the skill, under keys of your own. Claude Code does not use them.'),
    ...SPECIFICATION_FIELDS,
  };
  return record(fields, undefined, {
    ...FRONTMATTER_POLICY,
    foreignKeys: FOREIGN_KEYS,
    check: (root, file) => [...withoutFork(root), ...pathsInPlugin(root, file), ...neverStarted(root, file)],
  });
}

function skillFields(): Fields {
  return {
    name: text(
      'A second name for the skill. The name of its folder always starts it, and is the one that settings use.',
      { alsoAccepts: isScalar, references: ownNameReferences, suggest: suggestFolderName },
    ),
    paths: pathPatternsSchema(
      'The skill is listed only once Claude Code reads a matching file.',
      ({ session }) => session.cwd,
    ),
  };
}

const COMMAND_FIELDS: Fields = {
  name: anything('A command goes by the name of its file. Only in a plugin is this a second name.', {
    deprecated: true,
    check: unusedCommandName,
  }),
  // (command-paths)
  paths: anything('Does nothing in a command, which is always listed.', {
    deprecated: true,
    check: (node: Node, _: ParsedFile, { key }: Place) => [
      noEffect(key ?? node, 'paths', 'only a skill can wait for a matching file, so this command is always listed'),
    ],
  }),
};

/** A name with capitals or spaces is a title, which nobody expects to type (command-name-differs). */
function unusedCommandName(node: Node, { session, path }: ParsedFile, { key }: Place): Problem[] {
  if (node.kind !== 'string' || !/^[a-z][a-z\d-]*$/.test(node.value) || placeOf(session, path)?.plugin) return [];
  const own = path.slice(path.lastIndexOf('/commands/') + '/commands/'.length).replace(/(?:\/SKILL)?\.md$/, '');
  if (`-${own.replaceAll('/', '-')}`.endsWith(`-${node.value}`)) return [];
  return [noEffect(key ?? node, 'name', `a command goes by the name of its file, here /${own.replaceAll('/', ':')}`)];
}

/** (plugin-skill-paths) */
function pathsInPlugin(root: MapNode, { session, path }: ParsedFile): Problem[] {
  const [entry, place] = [entryOf(root, 'paths'), placeOf(session, path)];
  if (!entry || place?.kind !== 'skill' || !place.plugin || locate(session, path)) return [];
  return [noEffect(entry.key, 'paths', "a plugin's skill is always listed, and waits for no file")];
}

/** (skill-never-invocable) */
function neverStarted(root: MapNode, { session, path }: ParsedFile): Problem[] {
  const entry = entryOf(root, 'user-invocable');
  if (!entry || booleanAt(entry.value) !== false || !skillText(session.workspace, path).manualOnly) return [];
  const message =
    'Claude Code lets nobody start this: "user-invocable" is false for you, and "disable-model-invocation" is set for the model.';
  return [{ rule: 'skill-never-started', severity: 'warning', span: entry.key, message }];
}

/** (skill-arguments-comma) */
function commaInNames(node: StringNode, { document, text: source }: ParsedFile): Problem[] {
  const name = /^([\w-]+),\s*[\w-]+(?:,\s*[\w-]+)*$/.exec(node.value)?.[1];
  if (name === undefined || !source.includes(`$${name}`)) return [];
  const message = `Claude Code leaves ${quote(`$${name}`)} as written: spaces separate these names, so the comma is part of one.`;
  const fixes = changeFixes(document, node, node.value.replace(/,\s*/g, ' '));
  return [{ rule: 'placeholder-not-replaced', severity: 'warning', span: node, message, fixes }];
}

function withoutFork(root: MapNode): Problem[] {
  const context = entryOf(root, 'context');
  // A misspelt value has its own finding.
  if (context && stringAt(root, 'context') !== 'inline') return [];
  return ['agent', 'background'].flatMap((name) => {
    const entry = entryOf(root, name);
    return entry && entry.value.kind !== 'null'
      ? [noEffect(entry.key, name, 'it counts only together with "context: fork"')]
      : [];
  });
}

/** Within a plugin too, the name needs its prefix (skill-agent-needs-prefix). */
function unknownSubagent(node: StringNode, file: ParsedFile): Problem[] {
  if (stringAt(file.document.root, 'context') !== 'fork' || placeOf(file.session, file.path)?.inCollection) return [];
  return nameNotFound(file, node.value, spanInString(file.text, node), {
    noun: 'subagent',
    known: suggestSubagents(file).map(({ label }) => label),
    loss: 'Claude Code uses the general-purpose subagent instead',
  });
}
