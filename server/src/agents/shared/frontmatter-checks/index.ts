// The frontmatter of any Markdown file, as one agent reads it.
import type { AgentFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import { quote, series } from '../../../model/wording';
import { fieldOf, type MapSchema } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import { lineAt, lineBefore, replace, type Span, touches } from '../../../syntax/span';
import { entriesOf } from '../../../syntax/tree';
import type { Frontmatter } from '../frontmatter';
import { type Cause, diagnose } from './causes';
import { closedByBody, earlyEnd, type Mistake, unseenFrontmatter } from './fences';
import { lostText } from './lost-text';

export interface FrontmatterRules {
  readonly schema: MapSchema;
  /** What it costs if the agent gets no key at all: "Claude Code drops this subagent". */
  readonly loss: string;
  /** The keys that hold free text. */
  readonly prose: readonly string[];
}

/** The one finding of a file whose frontmatter the agent does not get, in whole or from some point on. */
export function frontmatterFailure(
  file: AgentFile,
  frontmatter: Frontmatter,
  { schema, loss }: Omit<FrontmatterRules, 'prose'>,
): Problem | undefined {
  const { status, document, asWritten } = frontmatter;
  const lost = (rule: RuleId, { span, reason, fixes }: Mistake): Problem => ({
    rule,
    severity: 'error',
    span,
    message: `${loss}: ${reason}.`,
    fixes,
  });
  if (status === 'absent') {
    const unseen = unseenFrontmatter(file.text, Object.keys(schema.fields));
    return unseen && lost('frontmatter-not-read', unseen);
  }
  if (asWritten.problem?.kind === 'limit') return validate(schema, { ...file, document: asWritten })[0];
  const isMap = (document.root?.kind ?? 'map') === 'map' || document.root?.kind === 'null';
  const unclosed = status === 'invalid' ? closedByBody(asWritten) : undefined;
  if (unclosed) return lost('frontmatter-not-read', unclosed);
  const early = earlyEnd(asWritten);
  if (early) {
    const known = early.lostKeys.filter((key) => Object.hasOwn(schema.fields, key));
    if (status === 'invalid' || known.some((key) => schema.required?.includes(key)))
      return lost('frontmatter-cut-short', early);
    const parts = series(['the rest of this value', ...known.map(quote)], 'and');
    return {
      ...lost('frontmatter-cut-short', early),
      severity: known.some((key) => fieldOf(schema, key)?.guarded) ? 'error' : 'warning',
      message: `${file.agent.title} loses ${parts}: ${early.reason}.`,
    };
  }
  if (status === 'invalid') return lost('syntax-error', whyInvalid(frontmatter, Object.keys(schema.fields)));
  const span = lineAt(file.text, document.root?.start ?? 0);
  return isMap
    ? undefined
    : lost('syntax-error', {
        span,
        reason: 'frontmatter must be lines of "key: value", with a space after each colon',
        fixes: [],
      });
}

function whyInvalid({ asWritten, document, repairs }: Frontmatter, keys: readonly string[]): Mistake {
  const { causes, rest } = diagnose(asWritten, keys);
  const isRepaired = ({ edits }: Cause): boolean =>
    edits.every((edit) => repairs.some(({ start, end }) => start === edit.start && end >= edit.end));
  const fixesOf = ({ title }: Cause): Fix[] =>
    rest ? [] : [{ title, edits: causes.flatMap(({ edits }) => edits), automatic: causes.every(isOneLine) }];
  const fatal = causes.find((cause) => !isRepaired(cause));
  if (fatal) return { ...fatal, fixes: fixesOf(fatal) };
  const [first] = causes;
  if (rest || !first) {
    const { span, message } = rest ?? document.problem ?? { span: asWritten.span, message: 'it is not valid YAML' };
    return { span, reason: message, fixes: [] };
  }
  // (skill-block-scalar-with-repair)
  const { text } = asWritten;
  const block = repairs.find(({ start }) => /[>|]/.test(text.charAt(start)));
  const victim = block
    ? `the "${text.charAt(block.start)}" block of ${quote(lineBefore(text, block.start).replace(/:\s*$/, ''))}`
    : 'another line';
  return {
    span: first.span,
    reason: `${first.reason}, and the attempt to repair that breaks ${victim}`,
    fixes: fixesOf(first),
  };
}

function isOneLine({ edits }: Cause): boolean {
  return edits.every(({ text }) => !text.includes('\n'));
}

/** What is wrong with frontmatter that the agent does get. `keyProblems` that only follow from its syntax are left out. */
export function frontmatterProblems(
  file: AgentFile,
  frontmatter: Frontmatter,
  rules: FrontmatterRules,
  keyProblems: readonly Problem[] = validate(rules.schema, { ...file, document: frontmatter.document }),
): Problem[] {
  const lost = lostText(file, frontmatter.document.root, rules.prose);
  if (lost.length === 0 && frontmatter.status !== 'repaired') return [...keyProblems];
  const repairs = frontmatter.status === 'repaired' ? repairProblems(file, frontmatter, rules) : [];
  const explained: Span[] = [
    ...lost.flatMap(([{ key, value }]) => (value.kind === 'null' ? [key] : [])),
    ...repairs.flatMap(({ severity, span }) => (severity === 'warning' ? [span] : [])),
  ];
  return [
    ...repairs,
    // A required value that is all comment costs as much as a missing one.
    ...lost.map(([{ key, value }, problem]): Problem =>
      value.kind === 'null' && rules.schema.required?.includes(key.value)
        ? { ...problem, severity: 'error', message: problem.message.replace(/^[^:]*/, rules.loss) }
        : problem,
    ),
    ...keyProblems.filter(({ span }) => !explained.some((each) => touches(each, span.start))),
  ];
}

function repairProblems(
  file: AgentFile,
  { asWritten, document, repairs }: Frontmatter,
  rules: FrontmatterRules,
): Problem[] {
  const { title: agent } = file.agent;
  const { causes, rest } = diagnose(asWritten, Object.keys(rules.schema.fields));
  // The repair quotes sound lines too, their comments included.
  const spoilt = entriesOf(document.root).filter(
    ({ key, value }) =>
      Object.hasOwn(rules.schema.fields, key.value) &&
      !rules.prose.includes(key.value) &&
      repairs.some(({ start, text }) => start === value.start && / #|^"\{/.test(text)) &&
      !causes.some(({ span }) => span.start === value.start),
  );
  const mendAll: Fix[] = rest
    ? []
    : [{ title: 'Make the frontmatter valid YAML', edits: causes.flatMap(({ edits }) => edits) }];
  if (spoilt.length > 0) {
    return spoilt.map(({ key, value }) => ({
      rule: 'frontmatter-needs-repair',
      severity: 'warning',
      span: value,
      message: `${agent} takes all of this as the text of ${quote(key.value)}: it quotes such values when another line is not valid YAML, and there ${causes[0]?.reason ?? 'is one'}.`,
      fixes: mendAll,
      keys: [key.value],
    }));
  }
  return causes.map(({ span, reason, title, edits }): Problem => {
    const key = entriesOf(document.root).find(({ value }) => value.start === span.start)?.key.value ?? '';
    const items = /^\[(.*)\]$/.exec(file.text.slice(span.start, span.end))?.[1];
    if (
      items !== undefined &&
      Object.hasOwn(rules.schema.fields, key) &&
      fieldOf(rules.schema, key)?.form === 'union'
    ) {
      const message = `${agent} takes the brackets for a part of the first and the last entry: this is not a valid YAML list.`;
      const fixes = /["']/.test(items)
        ? []
        : [{ title: 'Use quotes instead of brackets', edits: [replace(span, JSON.stringify(items))] }];
      return { rule: 'frontmatter-needs-repair', severity: 'warning', span, message, fixes };
    }
    const message = `${agent} can read this only after repairing it: ${reason}.`;
    return {
      rule: 'frontmatter-needs-repair',
      severity: 'information',
      span,
      message,
      fixes: [{ title, edits, automatic: true }],
    };
  });
}
