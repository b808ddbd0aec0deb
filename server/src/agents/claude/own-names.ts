// The skills and subagents that a file can name: the session's, and those that come with the file itself.
import type { AgentFile, ParsedFile, Reference, Suggestion } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { displayPath, type Session } from '../../model/session';
import { nearMiss } from '../../model/spelling';
import { didYouMean, quote } from '../../model/wording';
import { replace, type Span } from '../../syntax/span';
import { spanInString, type StringNode } from '../../syntax/tree';
import { memoize } from '../../workspace/memo';
import { child } from '../../workspace/paths';
import { discoverSkills, skillsOfPlugin } from './listing/discover';
import { skillsIn } from './listing/folders';
import { locate } from './locations';
import { pluginRootOf, pluginsAt } from './plugins/root';
import { BUILT_IN_SUBAGENTS, loadSubagents, subagentsBeside } from './subagents/load';

export interface Named {
  /** With its plugin's prefix. */
  readonly name: string;
  readonly path: string;
  readonly offset?: number;
}

const skillsOfPluginsAt = memoize((session: Session, root) =>
  pluginsAt(session, root).flatMap((plugin) => skillsOfPlugin(session, plugin)),
);

export function skillsFor({ session, path }: AgentFile): Named[] {
  const [root, folder] = [pluginRootOf(session, path), locate(session, path)?.folder];
  return [
    ...discoverSkills(session),
    ...(folder === undefined ? [] : skillsIn(session, child(folder, 'skills'))),
    ...(root === undefined ? [] : skillsOfPluginsAt(session, root)),
  ];
}

function subagentsFor({ session, path }: AgentFile): Named[] {
  return [...loadSubagents(session), ...subagentsBeside(session, path)].filter(({ inactive }) => !inactive);
}

export function suggestNames({ session }: AgentFile, known: readonly Named[]): Suggestion[] {
  return known.map(({ name, path }) => ({ label: name, detail: displayPath(session, path) }));
}

export function suggestSubagents(file: AgentFile): Suggestion[] {
  const builtIn = [...BUILT_IN_SUBAGENTS].map(([label, documentation]) => ({
    label,
    documentation,
    detail: 'built in',
  }));
  return [...suggestNames(file, subagentsFor(file)), ...builtIn];
}

/** The subagent that a name misses only by its capitals. */
export function subagentInOtherCase(file: AgentFile, name: string): string | undefined {
  const known = suggestSubagents(file).map(({ label }) => label);
  return known.includes(name) ? undefined : known.find((each) => each.toLowerCase() === name.toLowerCase());
}

/** A rename changes only what follows a prefix. */
export function nameReferences(
  { text }: AgentFile,
  names: NonNullable<Reference['names']>,
  span: Span,
  target: Named | undefined,
): Reference[] {
  if (!target) return [];
  const { path, offset } = target;
  const own = target.name.slice(target.name.lastIndexOf(':') + 1);
  const isVerbatim = `:${text.slice(span.start, span.end)}`.endsWith(`:${own}`);
  return [
    isVerbatim
      ? { span: { start: span.end - own.length, end: span.end }, path, offset, names }
      : { span, path, offset },
  ];
}

export function subagentReferences(file: AgentFile, name: string, span: Span): Reference[] {
  return nameReferences(
    file,
    'subagent',
    span,
    subagentsFor(file).find((each) => each.name === name),
  );
}

export function subagentValueReferences(node: StringNode, file: ParsedFile): Reference[] {
  return subagentReferences(file, node.value, spanInString(file.text, node));
}

interface Search {
  readonly noun: string;
  readonly known: readonly string[];
  /** The start of the message. */
  readonly loss: string;
}

/** A prefix that no known name has is that of a plugin which is installed elsewhere. */
export function nameNotFound(
  { session }: ParsedFile,
  name: string,
  span: Span,
  { noun, known, loss }: Search,
): Problem[] {
  const prefix = name.slice(0, name.indexOf(':') + 1);
  if (known.includes(name) || (prefix !== '' && !known.some((each) => each.startsWith(prefix)))) return [];
  const meant = known.find((each) => each.endsWith(`:${name}`)) ?? nearMiss(name, known);
  const elsewhere = session.projectOnly && meant === undefined ? ', so it works only for those who have their own' : '';
  return [
    {
      rule: 'name-not-found',
      severity: 'warning',
      span,
      message: `${loss}: ${elsewhere ? 'the project has' : 'there is'} no ${noun} named ${quote(name)}${elsewhere}.${didYouMean(meant)}`,
      fixes:
        meant !== undefined && /^[\w:.-]+$/.test(meant)
          ? [{ title: `Change to ${quote(meant)}`, edits: [replace(span, meant)] }]
          : [],
    },
  ];
}
