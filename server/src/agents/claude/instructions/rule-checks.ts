import type { AgentFile, ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { IGNORES_VALUE } from '../../../schema/consequences';
import { anything, record } from '../../../schema/forms';
import { validate } from '../../../schema/validate';
import { renameKey } from '../../../syntax/edits';
import { intendedFrontmatter } from '../../../syntax/frontmatter';

import { booleanAt, type Document, entriesOf, entryOf, itemsOf } from '../../../syntax/tree';
import { parentOf } from '../../../workspace/paths';
import type { Frontmatter } from '../../shared/frontmatter';
import { frontmatterFailure } from '../../shared/frontmatter-checks';
import { claudeFrontmatter } from '../frontmatter';
import { locate } from '../locations';
import { parsePathPatterns } from '../path-patterns';
import { pathPatternsSchema } from '../path-patterns-schema';

const ALWAYS = 'Claude Code loads this rule in every session';
/** Cursor's, Copilot's, and slips. */
const OTHER_NAMES = /^(?:globs?|apply_?to|applies_?to|paths?|file_?patterns?|files)$/i;

export const ruleSchema = record(
  {
    paths: pathPatternsSchema(
      'Claude Code loads the rule only once it reads a matching file. Without this key, the rule loads in every session.',
      baseOf,
    ),
  },
  undefined,
  {
    others: anything(),
    allowsNull: true,
    onInvalid: IGNORES_VALUE,
  },
);

/** (paths-base) */
function baseOf({ session, path }: ParsedFile): string {
  const location = locate(session, path);
  return location?.scope === 'project' ? parentOf(location.folder) : session.cwd;
}

export function ruleProblems(file: AgentFile): Problem[] {
  const frontmatter = claudeFrontmatter(file.session.workspace, file.path);
  const { status, document } = frontmatter;
  if (status === 'absent' || status === 'invalid') return lostPaths(file, frontmatter);
  if (document.root?.kind !== 'map') return [];
  const paths = entryOf(document.root, 'paths');
  if (!paths) return keyOfAnotherTool(document);
  const isText = (paths.value.kind === 'list' ? itemsOf(paths.value) : [paths.value]).some(
    ({ kind }) => kind === 'string' || kind === 'list',
  );
  if (isText) return validate(ruleSchema, { ...file, document });
  return [
    {
      rule: 'rule-always-loads',
      severity: 'warning',
      span: paths.key,
      message: `${ALWAYS}: "paths" holds no pattern.`,
    },
  ];
}

/** Only `paths` is lost with a rule's frontmatter (strip-frontmatter, paths-invalid-yaml). */
function lostPaths(file: AgentFile, frontmatter: Frontmatter): Problem[] {
  const block = intendedFrontmatter(
    file.text.startsWith('---\r') ? file.text.replace(/\r(?!\n)/g, '\n') : file.text,
  )?.block;
  if (block && !/^paths[ \t]*:/m.test(file.text.slice(block.start, block.end))) return [];
  const failure = frontmatterFailure(file, frontmatter, { schema: ruleSchema, loss: ALWAYS });
  if (!failure) return [];
  return [failure.rule === 'file-not-checked' ? failure : { ...failure, rule: 'rule-always-loads' }];
}

/** (paths-unconditional) */
function keyOfAnotherTool(document: Document): Problem[] {
  if (booleanAt(document.root, 'alwaysApply')) return [];
  const entry = entriesOf(document.root).find(({ key, value }) => {
    const patterns = OTHER_NAMES.test(key.value) ? parsePathPatterns(value)?.written : undefined;
    return (
      patterns?.some((pattern) => /[*/]/.test(pattern)) && !patterns.some((pattern) => /^(?:\*\*\/)?\*+$/.test(pattern))
    );
  });
  if (!entry) return [];
  return [
    {
      rule: 'rule-always-loads',
      severity: 'warning',
      span: entry.key,
      message: `${ALWAYS}: it ignores ${quote(entry.key.value)}, and limits a rule only by "paths".`,
      fixes: [{ title: 'Rename to "paths"', edits: [renameKey(document, entry.key, 'paths')] }],
    },
  ];
}
