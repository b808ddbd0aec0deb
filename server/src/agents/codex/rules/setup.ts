import type { SetupItem } from '../../../model/loadout';
import { maskSecrets } from '../../../model/secrets';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { nameOf } from '../../../workspace/paths';
import { describePattern, type PrefixRule } from './matching';
import { describeRule, overruledAmong } from './overruled';
import { activeSources, policyOf } from './policy';

const MAX_SAMPLES = 256;

export function ruleItems(session: Session): SetupItem[] {
  const overruled = overruledAmong(activeSources(session).flatMap(({ rules }) => rules));
  const { sources, broken } = policyOf(session);
  return sources.flatMap(({ path, scope, inactive, rules, networkRules, unfollowed, problems }) => {
    const item = (name: string, offset: number, rest: Partial<SetupItem>, reason = inactive): SetupItem => ({
      kind: 'permission',
      name,
      path,
      offset,
      scope,
      status: reason ? 'inactive' : 'loaded',
      reason,
      ...rest,
    });
    const items = [
      ...rules.map((rule) => {
        const stricter = overruled.get(rule);
        const rest = {
          group: rule.effect,
          detail: rule.justification && maskSecrets(rule.justification),
          samples: rule.effect === 'deny' ? callsCoveredBy(rule) : undefined,
        };
        return item(
          describePattern(rule.pattern),
          rule.offset,
          rest,
          stricter && `overruled by ${describeRule(stricter)}`,
        );
      }),
      ...networkRules.map(({ host, protocol, effect, offset }) =>
        item(maskSecrets(`${protocol}://${host}`), offset, { group: effect, detail: 'network rule' }),
      ),
      ...unfollowed
        .slice(0, 1)
        .map(({ start }) => item(nameOf(path), start, { detail: 'may compute more rules than are shown' })),
    ];
    const error = problems.find(({ severity }) => severity === 'error');
    return path === broken ? [item(nameOf(path), error?.span.start ?? 0, {}), ...items] : items;
  });
}

/** Every choice of words, alone and with an argument. */
function callsCoveredBy({ pattern }: PrefixRule): ToolCall[] | undefined {
  if (pattern.reduce((product, { length }) => product * length, 1) > MAX_SAMPLES) return undefined;
  const spell = (word: string): string =>
    /^[\w@%+=:,./~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const prefixes = pattern.reduce(
    (starts, choices) => starts.flatMap((start) => choices.map((word) => `${start} ${spell(word)}`.trimStart())),
    [''],
  );
  return prefixes.flatMap((prefix) => [prefix, `${prefix} anything`]).map((command) => ({ kind: 'command', command }));
}
