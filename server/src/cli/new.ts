import { offers, planTemplate } from '../features/templates/plan';
import { sessionFor } from '../model/session';
import { gitRootOf } from '../workspace/git';
import { createFile, replaceFile } from '../workspace/node-writer';
import { Workspace } from '../workspace/workspace';
import { AGENT_FLAG, type Command, flagValue, unknownWord } from './command';
import { table } from './help';
import { existingPath, pathFrom } from './paths';
import { inert } from './terminal';

export const newCommand: Command = {
  name: 'new',
  operands: '[TEMPLATE] [NAME]',
  maxOperands: 2,
  summary: 'Add a skill, hook or the like from a template, or list the templates',
  example: 'loadout new skill fix-flaky-test --agent claude',
  flags: {
    agent: { ...AGENT_FLAG, repeats: true, help: "The agent to write for, if not the project's" },
    for: { value: 'TEXT', help: "A path rule's pattern, an MCP server's command or URL, or a Codex rule's command" },
    dir: { value: 'DIR', help: "The folder to add it to, if not the repository's root" },
    'dry-run': { help: 'List the files and write nothing' },
  },
  run(invocation) {
    const { host, cwd, operands, flags, terminal } = invocation;
    const [template, name] = operands;
    const agents = flags.get('agent');
    if (template === undefined) {
      terminal.print(listTemplates(terminal.columns, agents));
      return 0;
    }
    const ids: string[] = offers().map(({ id }) => id);
    if (!ids.includes(template)) throw unknownWord('template', template, ids);

    const workspace = new Workspace(host);
    const dir = flagValue(invocation, 'dir');
    const start = existingPath(workspace, cwd, dir ?? '.', 'folder');
    const root = gitRootOf(workspace, start) ?? start;
    const session = sessionFor(workspace, { cwd: dir === undefined ? root : start, root, assumeTrusted: true });
    const plan = planTemplate(session, { template, name, agents, target: flagValue(invocation, 'for') });
    if ('refusal' in plan) throw new Error(`${plan.refusal} Nothing was written.`);

    const isDry = flags.has('dry-run');
    const [created, changed] = isDry ? ['Would create', 'Would add to'] : ['Created', 'Added to'];
    for (const { path, before, after } of plan.changes) {
      if (!isDry && before === undefined) createFile(path, after);
      if (!isDry && before !== undefined) replaceFile(path, before, after);
      terminal.print(inert(`${before === undefined ? created : changed} ${pathFrom(cwd, path)}`));
    }
    if (plan.changes.length === 0)
      terminal.print(inert(`Nothing to add: it is in ${pathFrom(cwd, plan.main)} already.`));
    if (plan.notes.length > 0) terminal.print(`\n${plan.notes.join('\n')}`);
    return 0;
  },
};

function listTemplates(columns: number, wanted: readonly string[] = []): string {
  const rows = offers()
    .filter(({ agents }) => wanted.every((id) => agents.some((agent) => agent.id === id)))
    .map(({ id, name, summary, agents }) => [
      name ? `${id} [NAME]` : id,
      agents.length === 1 ? `${summary} (${agents[0]?.title})` : summary,
    ]);
  return `Templates:\n${table(rows, columns)}\n\nExample:\n  ${newCommand.example}`;
}
