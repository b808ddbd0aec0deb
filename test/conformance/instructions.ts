// Reduces a loader's answer to the form of the recordings.
import { loadInstructions as loadForClaude } from '../../server/src/agents/claude/instructions/load';
import { claudeFrontmatter } from '../../server/src/agents/claude/frontmatter';
import { loadInstructions as loadForCodex } from '../../server/src/agents/codex/instructions/load';
import { booleanAt } from '../../server/src/syntax/tree';
import { sessionOfCase } from './recorded';
import { portableOrder } from './recorder/claude/rule-order';
import { digest } from './recorder/reducing';

export function claudeComparison(recorded) {
  const session = sessionOfCase(recorded);
  const { file, options } = requestOf(recorded, session);
  const loaded = loadForClaude(session, file, options).files.filter(({ status }) => status !== 'skipped');
  const importers = new Map(loaded.map(({ path, importedBy }) => [path, importedBy]));
  const sent = loaded.map(({ path, when, text, status }) => ({
    path,
    when,
    text: digest(text.trim()),
    ...(status === 'truncated' && { truncated: true }),
  }));
  return [portableOrder(sent, importers), portableOrder(recorded.observed.instructions ?? [], importers)];
}

/** What the case's tool calls amount to. */
function requestOf({ file, tools = [] }, { workspace, cwd }) {
  const options: Record<string, unknown> = {};
  for (const { name, input } of tools) {
    if (name === 'Write') [file, options.access] = [input.file_path, 'write'];
    if (name === 'Bash') [file, options.access] = [`${cwd}/${input.command.replace('cat ', '')}`, 'shell'];
    if (name === 'Agent') {
      const { root } = claudeFrontmatter(workspace, `${cwd}/.claude/agents/${input.subagent_type}.md`).document;
      options.subagent = { name: input.subagent_type, omitClaudeMd: booleanAt(root, 'omitClaudeMd') };
    }
  }
  return { file, options };
}

export function codexComparison(recorded) {
  const { refusal, merged, files } = loadForCodex(sessionOfCase(recorded), recorded.file);
  const texts = (role) =>
    files.filter((file) => file.role === role && file.status !== 'skipped').map(({ text }) => digest(text));
  const { started = true, instructions = '', baseInstructions, developerInstructions = [], memory } = recorded.observed;
  return [
    {
      started: !refusal,
      instructions: digest(merged),
      baseInstructions: texts('system')[0],
      developerInstructions: texts('developer'),
      memory: texts('memory')[0],
    },
    { started, instructions, baseInstructions, developerInstructions, memory },
  ];
}
