import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { entriesOf, nodeAt } from '../../../syntax/tree';
import { child } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import { parseCommandPattern } from './command-pattern';
import { type CommandLine, splitCommand } from './commands';
import type { Flaw } from './flaws';
import { isReadOnly } from './read-only';
import type { RuleUse } from './rule';

/** Programs whose options before the subcommand can run anything. */
const TAKES_RISKY_OPTIONS = /^git \* [a-z]/;

/** Where no file name can stand, `.*` is not meant for dot files (rule-dot-star). */
const DOT_STAR = /^(?:(?:git|gh|docker|kubectl|cargo|go|make|npm|pnpm|yarn|(?:npm|pnpm|yarn) run) ?|git [a-z-]+)\.\*$/;

/** Any other word before a colon may be a parameter, as in `Bash(run_in_background:true)`. */
const COLON_BEFORE_SUBCOMMAND = /^(git|gh|docker|kubectl|cargo|go|make|npm|npx|pnpm|yarn|bun|pip|uv):(?=[a-z])/;

/** Between words in other scripts, such a space may be part of an argument. */
const ODD_SPACE = /(?<=[ -~])[\u00A0\u2000-\u200A\u202F\u3000]+(?=[ -~])/g;

export function commandFlaw(written: string, use: RuleUse): Flaw | undefined {
  const pattern = parseCommandPattern(written);
  const separated = joinedRules(written) ?? separatorFlaw(written);
  if (separated) return separated;
  if (pattern.form === 'prefix') return prefixFlaw(pattern.text) ?? chainFlaw(pattern.text);
  if (/^(["'])[^"']* \*\1$/.test(written) || /^(["'])[^"']+:\*\1$/.test(written))
    return { reason: 'the quotes count as part of the command', meant: [`Bash(${written.slice(1, -1)})`] };
  if (/^\^\w|^\(\w+\|\w|\\s[+*]| \([\w-]+(?:\|[\w-]+)+\)/.test(written.split(/["']/)[0] ?? ''))
    return { reason: 'a pattern is no regular expression, and "*" is its only wildcard' };
  if (DOT_STAR.test(written))
    return {
      reason: 'a pattern is no regular expression, so ".*" needs a real dot',
      meant: [`Bash(${written.replace(/ ?\.\*$/, ' *')})`],
    };
  // (rule-colon-space-star)
  if (/^[\w./-]+(?: [\w-]+)?: \*$/.test(written) && !/^(?:echo|printf) /.test(written))
    return {
      reason: 'with a space after it, the colon counts as part of the command',
      meant: [`Bash(${written.replace(': ', ' ')})`],
    };
  if (pattern.form === 'exact') return undefined;
  // `npm run test:* --watch` and `git push origin :*x` mean their colon.
  if (/^(?:[\w./-]+|(?:git|gh|docker|kubectl) [\w-]+):\*./.test(written)) {
    const reason = '":*" works only at the end, and elsewhere stands for a real colon';
    return { reason, meant: [`Bash(${written.replace(/:\*+/, ' *').replace(/:\*$/, ' *')})`] };
  }
  return (/[|&;>]/.test(written) ? compoundFlaw(splitCommand(written), use) : undefined) ?? breadthFlaw(written, use);
}

/** (skill-tools-comma-inside) */
function joinedRules(written: string): Flaw | undefined {
  const patterns = /^[^"'()]*[: ]\*, ?\w[^"'()]*$/.test(written) ? written.split(/, ?/) : undefined;
  if (patterns) return { reason: 'a comma does not separate patterns', meant: patterns.map((each) => `Bash(${each})`) };
  const rules = `Bash(${written})`.split(/(?<=\)) ?(?:,|\|\|?|&&)? ?(?=[A-Z]\w+\()/);
  const areRules = rules.length > 1 && rules.every((rule) => /^\w+\([^()]+\)$/.test(rule));
  return areRules ? { reason: 'it is read as one rule, since rules cannot be joined', meant: rules } : undefined;
}

function separatorFlaw(written: string): Flaw | undefined {
  const [unquoted = ''] = written.split(/["']/);
  const spaced = unquoted.replace(ODD_SPACE, ' ');
  // (rule-no-break-space)
  if (spaced !== unquoted)
    return {
      reason: 'it holds a no-break or wide space, where a command has a plain one',
      meant: [`Bash(${spaced}${written.slice(unquoted.length)})`],
    };
  // (rule-colon-before-subcommand)
  if (COLON_BEFORE_SUBCOMMAND.test(written))
    return {
      reason: 'a space, not a colon, separates the words of a command',
      meant: [`Bash(${written.replace(COLON_BEFORE_SUBCOMMAND, '$1 ')})`],
    };
  // (rule-bare-alternatives)
  if (!/^[\w-]+(?:\|[\w-]+)+(?::\*)?$/.test(written)) return undefined;
  const loss = 'Claude Code applies this rule to none of these commands alone';
  return { loss, reason: '"|" is a pipe here, so each command needs a rule of its own' };
}

/** (rule-chain-prefix) */
function chainFlaw(prefix: string): Flaw | undefined {
  if (!/&&|\|\||;/.test(prefix)) return undefined;
  const { script } = splitCommand(prefix);
  if (script.problem || script.controlFlow.length > 0) return undefined;
  const operator = script.commands.find(({ before, nesting }) => !nesting && before && before !== '|')?.before;
  if (operator === undefined) return undefined;
  const loss = 'Claude Code applies this rule only to this very line, with no further arguments';
  return { loss, reason: `any other is split at ${quote(operator)}, and each command is compared alone` };
}

function prefixFlaw(prefix: string): Flaw | undefined {
  if (prefix.endsWith(' '))
    return { reason: 'the space before ":*" counts as part of the command', meant: [`Bash(${prefix.trim()} *)`] };
  // In quotes or in a file name, such as `rm *.log:*`, the star may well be meant as it stands.
  if (!/(?:^| )\*(?: |$)|=\* |^\*/.test(prefix.split(/["']/)[0] ?? '')) return undefined;
  const loss = 'Claude Code applies this rule only to commands with a real star in them';
  const reason = 'before a final ":*", another "*" is no wildcard';
  return { loss, reason, meant: [`Bash(${prefix.endsWith('*') ? prefix : `${prefix}*`})`] };
}

/** Deny and ask rules also see a pipeline as a whole, unless it only reads (rule-pipeline, explain-pipelines). */
function compoundFlaw({ text, script, parts }: CommandLine, use: RuleUse): Flaw | undefined {
  const commands = parts.map(({ command }) => command).filter(({ nesting }) => nesting === undefined);
  if (script.problem || script.controlFlow.length > 0) return undefined;
  if (commands.some(({ redirections }) => redirections.some(({ operator }) => /^>>?$/.test(operator))))
    return { reason: 'redirections are taken off a command before it is compared, and Edit rules govern their files' };
  const operators = commands.flatMap(({ before }) => before ?? []);
  const [first] = operators;
  if (first === undefined) return undefined;
  if (use === 'allow' || use === 'condition' || operators.some((operator) => operator !== '|')) {
    const operator = operators.find((each) => each !== '|') ?? first;
    return { reason: `a line is split at ${quote(operator)}, and each command is compared alone` };
  }
  if (parts.every(isReadOnly)) return { reason: 'a pipeline that only reads is compared one command at a time' };
  if (!/[^ *]\||\|[^ *]/.test(text) || /["']/.test(text)) return undefined;
  const spaced = parts.map((part) => part.text).join(' | ');
  return { reason: 'a pipeline is compared with a space on each side of "|"', meant: [`Bash(${spaced})`] };
}

function breadthFlaw(written: string, use: RuleUse): Flaw | undefined {
  if (use !== 'allow') return undefined;
  const broad = {
    id: 'permission-rule-too-broad',
    severity: 'information',
    loss: 'Claude Code allows more than this rule seems to say',
  } as const;
  if (written.startsWith('* ')) return { ...broad, reason: 'the first "*" stands for any program, with any arguments' };
  if (!TAKES_RISKY_OPTIONS.test(written)) return undefined;
  return { ...broad, reason: 'the first "*" also stands for options such as "-c", with which git runs any command' };
}

/** `npm run test:*` looks as if it covered `test:unit`, but its colon only marks a prefix (explain-quoting). */
export function scriptFlaw({ workspace }: Session, written: string, folder: string): Flaw | undefined {
  const script = /^(?:npm|pnpm|yarn|bun) run ([\w:-]+):\*$/.exec(written)?.[1];
  if (script === undefined) return undefined;
  const scripts = entriesOf(nodeAt(jsonDocument(workspace, child(folder, 'package.json')).root, 'scripts'));
  const missed = scripts.find(({ key }) => key.value.startsWith(`${script}:`))?.key.value;
  if (missed === undefined || scripts.some(({ key }) => key.value === script)) return undefined;
  const loss = `Claude Code does not apply this rule to ${quote(missed)}`;
  return {
    loss,
    reason: 'a final ":*" stands for a space and arguments, not for a colon',
    meant: [`Bash(${written}*)`],
  };
}
