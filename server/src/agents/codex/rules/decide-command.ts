import { strongestEffect } from '../../../model/effect';
import type { MatchedRule, Verdict } from '../../../model/loadout';
import { maskSecrets } from '../../../model/secrets';
import { displayPath, type Session } from '../../../model/session';
import { workingFolder } from '../locations';
import { denialsOf } from './hidden-paths';
import { DECISION_NAMES, describePattern, type PrefixRule, rulesMatching } from './matching';
import { asksAboutEverything, leftToModes, whyNoQuestion } from './modes';
import { activeSources, policyOf } from './policy';
import { removesByForce, splitCommand } from './split-command';

/** One part that is left to the sandbox keeps the whole command in it (explain-chains). */
const PRECEDENCE = ['deny', 'ask', 'default', 'allow'] as const;

interface Part {
  readonly words: readonly string[];
  readonly rules: readonly PrefixRule[];
  readonly decision: (typeof PRECEDENCE)[number];
}

export function decideCommand(session: Session, command: string): Verdict {
  const { broken } = policyOf(session);
  if (broken) {
    const reason = `${displayPath(session, broken)} has an error: "codex exec" does not start, and other clients run without any .rules file.`;
    return { decision: 'unknown', reason, rules: [] };
  }
  const sources = activeSources(session);
  const allRules = sources.flatMap(({ rules }) => rules);
  const isWindows = session.workspace.host.platform === 'win32';
  const programs = {
    cwd: workingFolder(session),
    isWindows,
    paths: new Map(sources.flatMap(({ executables }) => [...executables])),
  };
  const split = splitCommand(command);
  if ('obstacle' in split && isWindows) {
    return {
      decision: 'unknown',
      reason: 'On Windows Codex reads this as PowerShell, which Agent Loadout does not.',
      rules: [],
    };
  }
  const shell = /\/(?:ba|z)?sh$/.test(session.env.SHELL ?? '') ? (session.env.SHELL ?? '') : '/bin/bash';
  const parts = ('commands' in split ? split.commands : [[shell, '-lc', command]]).map((words): Part => {
    // The model chooses between a login shell and a plain one.
    const spellings = 'obstacle' in split ? [words, words.with(1, '-c')] : [words];
    const rules = spellings.flatMap((spelling) => rulesMatching(allRules, spelling, programs));
    return { words, rules, decision: strongestEffect(rules) ?? (removesByForce(words) ? 'ask' : 'default') };
  });
  const decision = PRECEDENCE.find((each) => parts.some((part) => part.decision === each)) ?? 'default';
  const rules = [...new Set(parts.flatMap((part) => part.rules))].map(
    ({ pattern, effect, path, offset }): MatchedRule => ({
      text: `${DECISION_NAMES[effect]}: ${describePattern(pattern)}`,
      effect,
      path,
      offset,
      decides: effect === decision,
    }),
  );
  const computed = sources.find(({ unfollowed }) => unfollowed.length > 0);
  const outcome =
    computed && decision !== 'deny'
      ? {
          decision: 'unknown' as const,
          reason: `${displayPath(session, computed.path)} computes rules in a way that Agent Loadout does not follow.`,
        }
      : outcomeOf(session, decision, parts, 'obstacle' in split ? split.obstacle : undefined);
  return {
    ...outcome,
    rules: rules.sort((a, b) => Number(b.decides) - Number(a.decides)),
    parts:
      parts.length > 1
        ? parts.map((part) => ({ text: maskSecrets(part.words.join(' ')), decision: part.decision }))
        : undefined,
  };
}

function outcomeOf(
  session: Session,
  decision: Part['decision'],
  parts: readonly Part[],
  obstacle?: string,
): Pick<Verdict, 'decision' | 'reason'> {
  const rule = parts.flatMap(({ rules }) => rules).find(({ effect }) => effect === decision);
  const justification = rule?.justification ? ` Its justification: ${maskSecrets(rule.justification)}` : '';
  if (decision === 'deny') return { decision, reason: `A rule forbids it.${justification}` };
  if (decision === 'allow') {
    // (explain-profile-deny-allow)
    const reason = 'Rules allow all of it, so it runs unasked';
    return denialsOf(session).length > 0
      ? { decision: 'default', reason: `${reason}, but inside the sandbox, which has paths to hide.` }
      : { decision, reason: `${reason} and outside the sandbox.` };
  }
  if (decision === 'ask') {
    const cause = rule ? 'A rule asks for approval' : 'No rule decides on the forced "rm", so Codex wants approval';
    const closed = whyNoQuestion(session, rule && 'rules');
    return closed
      ? { decision: 'deny', reason: `${cause}, but ${closed}.` }
      : { decision, reason: `${cause}.${justification}` };
  }
  const cause = obstacle
    ? `Rules do not see the commands in a script with ${obstacle}`
    : parts.some(({ rules }) => rules.length > 0)
      ? 'Rules allow only a part of it'
      : 'No rule matches';
  return { decision: asksAboutEverything(session) ? 'ask' : decision, reason: `${cause}. ${leftToModes(session)}` };
}
