// Reduces a loader's answer to the form of the recordings.
import { loadInstructions as loadForClaude } from '../../server/src/agents/claude/instructions/load';
import { claudeFrontmatter } from '../../server/src/agents/claude/frontmatter';
import { loadInstructions as loadForCodex } from '../../server/src/agents/codex/instructions/load';
import { booleanAt } from '../../server/src/syntax/tree';
import { digest, sessionOfCase } from './recorded';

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

/** Rules load in the disk's listing order, so each run of one folder's rules, with their imports, is sorted by path. */
function portableOrder(files, importers) {
  const origin = (path, hops = 0) => (importers.get(path) && hops < 9 ? origin(importers.get(path), hops + 1) : path);
  const group = (file) => file && /^.*?\/\.claude\/rules\//.exec(origin(file.path))?.[0].concat(file.when);
  const runs: (typeof files)[] = [];
  for (const [i, file] of files.entries()) {
    if (group(file) && group(file) === group(files[i - 1])) runs.at(-1).push(file);
    else runs.push([file]);
  }
  return runs.flatMap((run) => run.sort((a, b) => (a.path < b.path ? -1 : 1)));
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
