// The parts of templates that are the same for both agents.
import { quote } from '../../../model/wording';
import { scanShell } from '../../../syntax/shell';
import { type Node, stringAt, type Value } from '../../../syntax/tree';
import { nameOf } from '../../../workspace/paths';
import skillBody from './files/skill.md?raw' with { type: 'text' };
import subagentPrompt from './files/subagent.md?raw' with { type: 'text' };
import { type Answers, markdownFile, type Merge, type NewFile, Refusal } from './scaffold';

export const SUBAGENT = {
  description: 'Reviews a change for bugs and missing tests. Use after code has been written or edited.',
  prompt: subagentPrompt,
};

/** The same text for both agents, so that one skills folder may be a link to the other. */
export function skillFile(skillsFolder: string, name: string): NewFile {
  const description = 'Say what this skill does and when to use it, in the words that a request would use.';
  return markdownFile(`${skillsFolder}/${name}/SKILL.md`, { name, description }, skillBody);
}

export function pluginFiles(name: string, manifestFolder: string): NewFile[] {
  const manifest = { name, version: '0.1.0', description: 'Say what this plugin adds.' };
  return [
    { path: `plugins/${name}/${manifestFolder}/plugin.json`, text: `${JSON.stringify(manifest, null, 2)}\n` },
    { ...skillFile(`plugins/${name}/skills`, 'example'), isSample: true },
  ];
}

/** `heading` is what a new marketplace needs besides its name. */
export function marketplaceEntry({ session, name }: Answers, path: string, heading: Record<string, Value> = {}): Merge {
  const source = `./plugins/${name}`;
  const project = nameOf(session.cwd)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['project'];
  const isSameItem = (item: Node): boolean => {
    if (stringAt(item, 'name') !== name) return false;
    if ((stringAt(item, 'source') ?? stringAt(item, 'source', 'path')) === source) return true;
    throw new Refusal(`The name ${quote(name)} is taken by another plugin in ${path}.`);
  };
  const initial = { name: [...project, 'local'].join('-'), ...heading };
  return { path, initial, keys: ['plugins'], value: { name, source }, asItem: true, isSameItem };
}

export function serverLaunch(target: string): { url: string } | { command: string; args: string[] } {
  if (/^https?:\/\//.test(target)) {
    if (!URL.canParse(target)) throw new Refusal("The server's URL is not valid.");
    return { url: target };
  }
  const [command = '', ...args] = plainWords(target);
  return { command, args };
}

/** Neither agent passes a server's command or a rule's pattern through a shell. */
export function plainWords(line: string): string[] {
  const { commands, problem } = scanShell(line);
  const [command] = commands;
  const words = command?.words ?? [];
  const isWholeLine = commands.length === 1 && words[0]?.start === 0 && words.at(-1)?.end === line.length;
  if (problem || !isWholeLine || command?.redirections.length || words.some(({ expansions }) => expansions.length > 0))
    throw new Refusal('Give one command as plain words, without variables, pipes or redirections.');
  return words.map(({ value }) => value);
}
