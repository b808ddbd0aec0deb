// Reduces what Claude Code sent to the API to what the case's own files contributed.
import { BUILT_IN_SKILLS } from '../../../../server/src/agents/claude/listing/built-ins';
import type { Launch } from '../case';
import { nameOfEntry, sortedSet, withoutEmpty } from '../reducing';
import { instructionsIn, skillsIn, subagentsIn, textsOf } from './prompt';
import { portableOrder } from './rule-order';
import { initOf, type Turn } from './turn';

const BUILT_IN_SUBAGENTS = new Set(['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup']);

export function summarize(turn: Turn, { files, subagent }: Launch): object {
  const { requests, events, stderr, debug } = turn;
  const init = initOf(turn);
  if (requests.length === 0 || !init) return { started: false, stderr, result: events.at(-1)?.result };

  const sent = subagent ? requests.filter(({ system }) => system?.[0]?.text.includes('cc_is_subagent=true')) : requests;
  const messages = sent.at(-1)?.messages ?? [];
  const opening = sent[0]?.messages.length;
  const [atStart, later] = [textsOf(messages.slice(0, opening)), textsOf(messages.slice(opening))];
  const isOwn = (entry: string): boolean => !isBuiltIn(nameOfEntry(entry), Object.keys(files));
  const listing = atStart.flatMap(skillsIn);
  const builtIns = listing.filter((entry) => !isOwn(entry));

  return withoutEmpty({
    instructions: portableOrder([
      ...atStart.flatMap((text) => instructionsIn(text, 'start')),
      ...later.flatMap((text) => instructionsIn(text, 'read')),
    ]),
    skills: listing.filter(isOwn),
    builtInSkillChars: builtIns.join('').length,
    builtInSkillsNameOnly: builtIns.filter((entry) => entry === nameOfEntry(entry)),
    skillOverflow: overflowIn(debug),
    skillsAfterRead: later
      .flatMap(skillsIn)
      .filter(isOwn)
      .map((entry) => entry.replace(/ \((from|scoped to) (\S+) — [^)]*\)/, ' ($1 $2 …)')),
    agents: atStart.flatMap(subagentsIn).filter((entry) => !BUILT_IN_SUBAGENTS.has(nameOfEntry(entry))),
    mcpServers: init.mcp_servers?.map(({ name }) => name),
    plugins: init.plugins?.filter(({ path }) => path !== 'builtin').map(({ name }) => name),
    pluginErrors: init.plugin_errors,
    fired: sortedSet(JSON.stringify([events.filter((event) => event !== init), messages]).match(/FIRED_\w+/g) ?? []),
    denied: events.at(-1)?.permission_denials?.map((denial) => denial.tool_input),
    stderr,
  });
}

/** The listing does not say whose a line is, so a name counts as the case's if it has a file of that name. */
function isBuiltIn(name: string, paths: readonly string[]): boolean {
  const places = [`.claude/skills/${name}/`, `.claude/commands/${name}.md`];
  return (
    BUILT_IN_SKILLS.some((skill) => skill.name === name) &&
    !paths.some((path) => places.some((place) => path.includes(place)))
  );
}

/** The debug log states the size of the full listing and the budget when the first exceeds the second. */
function overflowIn(debug: readonly string[]): object | undefined {
  const match = /Skill listing over budget: (\d+) skills, (\d+) chars > (\d+)/.exec(debug.join('\n'));
  const [skills, chars, budget] = match?.slice(1).map(Number) ?? [];
  return match ? { skills, chars, budget } : undefined;
}
