// Compares the built `loadout` with the live agent on a real checkout, which both see read-only at /repo.
import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { Instructions, SkillListing } from '../../../server/src/model/loadout';
import { count } from '../../../server/src/model/wording';
import type { Launch } from './case';
import { portableOrder } from './claude/rule-order';
import { differences } from './differences';
import { observe, type Recorder } from './recorder';
import { type Digest, digest, nameOfEntry } from './reducing';
import { printDifferences } from './replay';
import { outputOf, type Sandbox } from './sandbox';

export interface Checkout {
  readonly folder: string;
  /** The start folder, and the file that the agent then reads, both from `folder`. */
  readonly cwd?: string;
  readonly file?: string;
}

interface Context {
  readonly started?: boolean;
  readonly instructions?: Digest | readonly { path: string; when: string; text: Digest }[];
  readonly skills?: readonly string[];
  readonly skillsAfterRead?: readonly string[];
}

export function compareOnCheckout(
  recorder: Recorder,
  { installation }: Sandbox,
  { folder, cwd = '', file }: Checkout,
): boolean {
  if (!existsSync(resolve(folder, '.git'))) throw new Error(`${folder} is not the root of a git checkout`);
  const sandbox = { installation, readOnly: { '/repo': resolve(folder), '/opt/product': resolve('dist') } };
  const launch: Launch = { files: {}, cwd: posix.join('/repo', cwd), file: file && posix.join('/repo', file) };
  const ask = <Answer>(command: string): Answer => {
    const args = [command, ...(launch.file ? [launch.file] : []), '--agent', recorder.agent.id, '--format', 'json'];
    const printed = outputOf(sandbox, launch, ['node', '/opt/product/cli.js', ...args]);
    return (JSON.parse(printed) as { agents: [Answer] }).agents[0];
  };
  const [instructions, { skills }] = [ask<Instructions>('instructions'), ask<SkillListing>('skills')];
  const entries = (when: string): string[] =>
    skills.flatMap((skill) => (skill.when === when && skill.entry && !skill.builtIn ? [skill.entry] : []));
  const sent = instructions.files.filter(({ status }) => status !== 'skipped');
  const predicted: Context = {
    started: !instructions.refusal,
    instructions:
      recorder.agent.id === 'codex'
        ? digest(instructions.merged)
        : sent.map(({ path, when, text }) => ({ path, when, text: digest(text.trim()) })),
    skills: entries('start'),
    skillsAfterRead: entries('read'),
  };
  // Naming the checkout's skills lets the summary tell one that replaces a built-in from the built-in.
  const files = Object.fromEntries(skills.flatMap(({ path }) => (path ? [[path, '']] : [])));
  const seen = observe(recorder, sandbox, { ...launch, files, args: recorder.inertArgs }) as Context;
  const importers = new Map(sent.map(({ path, importedBy }) => [path, importedBy]));
  const found = differences(comparable(predicted, importers), comparable(seen, importers));
  if (found.length > 0) printDifferences(`- loadout, + ${recorder.agent.title}`, found);
  else
    console.log(
      `They agree on ${count(sent.length, 'instruction file')} and ${count(entries('start').length, 'skill')}.`,
    );
  return found.length === 0;
}

function comparable(context: Context, importers: ReadonlyMap<string, string | undefined>): Context {
  const { started = true, instructions = '', skills = [], skillsAfterRead = [] } = context;
  if (!started) return { started };
  const isMerged = typeof instructions === 'string' || 'sha256' in instructions;
  const files = isMerged
    ? []
    : portableOrder(instructions, importers).map(({ path, when, text }) => ({ path, when, text }));
  return {
    started,
    instructions: isMerged && instructions ? instructions : files,
    skills,
    skillsAfterRead: skillsAfterRead.map(nameOfEntry),
  };
}
