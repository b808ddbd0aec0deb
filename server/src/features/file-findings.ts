import { type Finding, notChecked, type Problem } from '../model/finding';
import { MASK, maskSecrets, mayBeSecret } from '../model/secrets';
import type { Session } from '../model/session';
import { validate } from '../schema/validate';
import { firstLine } from '../syntax/span';
import { memoize } from '../workspace/memo';
import { parentOf } from '../workspace/paths';
import { encodingProblem, unreadableProblem } from './content-problems';
import { withHabitsFolded } from './habits';
import { mergeFindings } from './merge-findings';
import { optionsAt } from './options/options';
import { withPastedCause } from './pasted-text';
import { claimantsOf, type Reading } from './readings';
import { readingsOfSubject, type Subject } from './scan';

const MAX_LEAD = 80;

/** What a file shows by itself, and by what it refers to. */
export function fileFindings({ project, path, aliases }: Subject): readonly Finding[] {
  return findingsByKey(project, [path, ...aliases].join('\0'));
}

const findingsByKey = memoize((project: Session, key): readonly Finding[] => {
  const [path = '', ...aliases] = key.split('\0');
  const claimants = aliases.flatMap((alias) => claimantsOf(project, alias));
  const unreadable = claimants.length > 0 ? unreadableProblem(project.workspace, path) : undefined;
  if (unreadable) return [{ ...unreadable, path, agents: [...new Set(claimants.map(({ agent }) => agent.id))] }];
  const skipsHints = !project.hints && !optionsAt(project, parentOf(path)).mayShowHints;
  const readings = readingsOfSubject({ project, aliases }, skipsHints);
  const byReading = readings.map((reading) =>
    withHabitsFolded(problemsOf(reading))
      .filter(({ severity }) => !skipsHints || severity !== 'hint')
      .map((problem) => ({ ...withoutSecret(problem, reading.file.text), path, agents: [reading.agent.id] })),
  );
  if (byReading.every((own) => own.length === 0)) return [];
  // In a collection nobody knows which agent is meant, so a loss in one of them only warns.
  const isSpared =
    readings[0]?.inCollection && byReading.some((own) => !own.some(({ severity }) => severity === 'error'));
  const findings = byReading.reduce(mergeFindings, []);
  return isSpared
    ? findings.map((finding) => (finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding))
    : findings;
});

function problemsOf(reading: Reading): readonly Problem[] {
  const encoding = encodingProblem(reading);
  if (!encoding)
    return checked(reading).map((problem) => withPastedCause(problem, reading.file.path, reading.file.text));
  return encoding.severity === 'error' ? [encoding] : [encoding, ...checked(reading)];
}

function checked({ kind, file }: Reading): readonly Problem[] {
  try {
    if (kind.check) return kind.check(file);
    return kind.data ? validate(kind.data.schema(file), { ...file, document: kind.data.parse(file) }) : [];
  } catch (error) {
    const cause =
      error instanceof RangeError ? 'it is nested too deeply' : 'Agent Loadout failed on it; please report this';
    return [notChecked(cause, firstLine(file.text))];
  }
}

/** A word that a message quotes alone may be known for a secret only by what precedes it, such as `--token`. */
function withoutSecret(problem: Problem, text: string): Problem {
  const { span, message, fixes } = problem;
  const word = text.slice(span.start, span.end);
  if (/\s/.test(word) || !mayBeSecret(word)) return problem;
  if (maskSecrets(text.slice(Math.max(0, span.start - MAX_LEAD), span.end)).endsWith(word)) return problem;
  const mask = (sentence: string): string =>
    sentence
      .replaceAll(word, MASK)
      .replace(/([^\s"(]+)…/g, (cut, kept: string) => (word.startsWith(kept) ? MASK : cut));
  return { ...problem, message: mask(message), fixes: fixes?.map((fix) => ({ ...fix, title: mask(fix.title) })) };
}
