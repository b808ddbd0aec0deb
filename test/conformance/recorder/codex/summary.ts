// Reduces what `codex exec` sent to the API to what the case's own files contributed.
import { digest, sortedSet, withoutEmpty } from '../reducing';
import type { Request, Turn } from './turn';

const NOISE =
  /^(Reading additional input|WARNING: This thread is|- To .*(TUI|exec resume))|responses_websocket|codex_memories/;
const MERGED = /^# AGENTS\.md instructions(?: for (.*))?\n\n<INSTRUCTIONS>\n([^]*)\n<\/INSTRUCTIONS>$/;
const MEMORY = /MEMORY_SUMMARY BEGINS =+\n([^]*)\n=+ MEMORY_SUMMARY ENDS/;
const INVOKED_SKILL = /^<skill>\n<name>.*<\/name>\n<path>(.*)<\/path>/;

export function summarize({ requests: [request], events, stderr }: Turn): object {
  const log = stderr
    .split('\n')
    .filter((line) => line && !NOISE.test(line))
    .map((line) => line.replace(/^\S+Z +\w+ \S+ /, ''));
  if (!request) return { started: false, stderr: log.join('\n') };

  const [base = '', ...developer] = textsFrom('developer', request);
  const user = textsFrom('user', request);
  const [, instructionsFor, merged] = user.map((text) => MERGED.exec(text)).find(Boolean) ?? [];
  const { own, builtIn, roots } = listingOf(request);
  const errors = events.flatMap(({ item }) => (item?.type === 'error' ? (item.message ?? []) : []));

  return withoutEmpty({
    instructions: merged && digest(merged),
    instructionsFor,
    baseInstructions: /^You are (Codex|a coding agent)/.test(base) ? undefined : digest(base),
    developerInstructions: developer.filter((text) => !/^(<|## Memory)/.test(text)).map(digest),
    memory: developer.flatMap((text) => MEMORY.exec(text)?.[1] ?? []).map(digest)[0],
    skills: own,
    skillRoots: own.length > 0 ? roots : [],
    builtInSkillTokens: builtIn.reduce((sum, entry) => sum + Math.ceil(Buffer.byteLength(`- ${entry}\n`) / 4), 0),
    invokedSkills: user.flatMap((text) => INVOKED_SKILL.exec(text)?.[1] ?? []),
    warnings: sortedSet([...errors, ...log]),
  });
}

function textsFrom(role: string, { input }: Request): string[] {
  return input.flatMap((item) => (item.role === role ? (item.content ?? []) : [])).map(({ text }) => text);
}

/** The lines of the skill listing, and the folders that their `r0`, `r1`, … stand for. */
export function listingOf(request: Request): { own: string[]; builtIn: string[]; roots: string[] } {
  const listing = textsFrom('developer', request).find((text) => text.startsWith('<skills_instructions>')) ?? '';
  const roots = new Map(
    section('Skill roots', listing).map((line) => line.slice(1, -1).split('` = `') as [string, string]),
  );
  const isBuiltIn = (entry: string): boolean =>
    entry.replace(/(?<=\(file: )r\d+/, (alias) => roots.get(alias) ?? alias).includes('/skills/.system/');
  const entries = section('Available skills', listing);
  return {
    own: entries.filter((entry) => !isBuiltIn(entry)),
    builtIn: entries.filter(isBuiltIn),
    roots: [...roots.values()],
  };
}

/** The `- ` lines of one `###` section. */
function section(heading: string, listing: string): string[] {
  const body = listing.split(`\n### ${heading}\n`)[1]?.split('\n### ')[0] ?? '';
  return body.split('\n').flatMap((line) => (line.startsWith('- ') ? [line.slice(2)] : []));
}
