import { type Finding, SEVERITIES, type Severity } from '../model/finding';

/** One mistake gives one finding: what two agents say of the same range is joined, the worse first. */
export function mergeFindings(known: readonly Finding[], added: readonly Finding[]): Finding[] {
  const placeOf = ({ path, span }: Finding): string => `${span.start}:${span.end}:${path}`;
  const merged = [...known];
  const open = new Map(known.map((finding, index) => [placeOf(finding), index]));
  for (const finding of added) {
    const index = open.get(placeOf(finding)) ?? -1;
    const twin = merged[index];
    open.delete(placeOf(finding));
    if (twin) merged[index] = rank(finding.severity) < rank(twin.severity) ? join(finding, twin) : join(twin, finding);
    else merged.push(finding);
  }
  return merged;
}

function join(worse: Finding, other: Finding): Finding {
  if (other.severity === 'hint' && worse.severity !== 'hint') return worse;
  return {
    ...worse,
    agents: [...new Set([...worse.agents, ...other.agents])].sort(),
    message: joinMessages(worse.message, other.message),
    fixes: worse.fixes?.length ? worse.fixes : other.fixes,
  };
}

/** Messages read "what is lost: why", and the why is said once. */
function joinMessages(first: string, second: string): string {
  if (first === second) return first;
  const [firstColon, secondColon] = [first.indexOf(': '), second.indexOf(': ')];
  const why = first.slice(firstColon);
  if (firstColon < 0 || why !== second.slice(secondColon)) return `${first} ${second}`;
  const ability = / can(?:not)? [^:]*/.exec(first.slice(0, firstColon));
  if (ability && second.endsWith(ability[0] + why)) return `${first.slice(0, ability.index)} and ${second}`;
  const shared = / (drop|ignore|leave|lose|skip)s( [^:]*)/.exec(first.slice(0, firstColon));
  if (shared && second.endsWith(shared[0] + why))
    return `${first.slice(0, shared.index)} and ${second.slice(0, -(shared[0] + why).length)} ${shared[1]}${shared[2]}${why}`;
  return `${first.slice(0, firstColon)}, and ${second.slice(0, secondColon)}${why}`;
}

function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}
