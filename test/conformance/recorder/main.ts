import { parseArgs } from 'node:util';
import { caseFiles } from './case';
import { compareOnCheckout } from './checkout';
import { claudeRecorder } from './claude';
import { codexRecorder } from './codex';
import { exactVersion, install } from './install';
import { compareLists } from './lists';
import { chooseCases, printRaw, replay } from './replay';
import { assertSandboxAvailable, type Sandbox } from './sandbox';

const USAGE = `Usage: npm run replay -- AGENT[@VERSION] [OPTIONS]

Installs claude or codex outside the checkout, runs it in a sandbox, and lists how it differs from our data and cases.
VERSION is a version or a tag such as latest. Left out, it is the one that the cases were recorded with.

  --lists          compare only the lists: keys, events, features, tools, models and built-in skills
  --only REGEX     replay only the cases whose names match, and no lists
  --cases FILE     replay only the cases in this file, and no lists (repeatable)
  --sample N       replay at most N cases of each file
  --raw            print all that the agent sent and logged, in place of the changes
  --record         store what was seen as each case's "observed"
  --checkout DIR   compare loadout with the live agent on a real checkout
    --cwd DIR      where in it the agent starts
    --read FILE    which file of it the agent reads

Exits with 0 if nothing differs, 1 if something does, and 2 on failure.`;

const flag = { type: 'boolean', default: false } as const;
const text = { type: 'string' } as const;

function main(): boolean {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: flag,
      lists: flag,
      raw: flag,
      record: flag,
      only: text,
      sample: text,
      checkout: text,
      cwd: text,
      read: text,
      cases: { ...text, multiple: true },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const [id, wanted] = positionals[0]?.split('@') ?? [];
  const recorder = [claudeRecorder, codexRecorder].find(({ agent }) => agent.id === id);
  if (!recorder || positionals.length > 1) throw new Error(USAGE);
  const sample = Number(values.sample ?? Infinity);
  if (!(sample >= 1)) throw new Error('--sample takes a number, at least 1');

  const { agent } = recorder;
  const folder = `server/src/agents/${agent.id}`;
  const version = exactVersion(recorder, wanted ?? agent.version);
  if (values.record && version !== agent.version) {
    throw new Error(`The cases are recordings of ${agent.version}. First set ${version} in ${folder}/name.ts.`);
  }
  const prepare = (): Sandbox => {
    assertSandboxAvailable();
    console.error(`${agent.title} ${version}, against data and cases for ${agent.version}\n`);
    return { installation: install(recorder, version) };
  };

  if (values.lists) return compareLists(recorder.lists(prepare()), folder);
  if (values.checkout) {
    return compareOnCheckout(recorder, prepare(), { folder: values.checkout, cwd: values.cwd, file: values.read });
  }
  const cases = chooseCases(recorder, { paths: values.cases ?? caseFiles(), names: RegExp(values.only ?? ''), sample });
  const sandbox = prepare();
  if (values.raw) {
    printRaw(recorder, sandbox, cases);
    return true;
  }
  const listsAgree = Boolean(values.only ?? values.cases) || compareLists(recorder.lists(sandbox), folder);
  return replay(recorder, sandbox, cases, values.record) && listsAgree;
}

try {
  process.exitCode = main() ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
