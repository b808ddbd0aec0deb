// Shell commands in the body, which Claude Code runs before the model sees the skill.
import type { Fix, Problem } from '../../../model/finding';
import { maskSecrets } from '../../../model/secrets';
import { isInReachFrom, sessionFor } from '../../../model/session';
import { quote } from '../../../model/wording';
import { addEntry, appendItem, replaceValue, writeValue } from '../../../syntax/edits';
import { insert, lineAt, lineBefore, lineEndOf, type Span, type TextEdit } from '../../../syntax/span';
import { nodeAt, stringAt } from '../../../syntax/tree';
import { isWithin, parentOf, resolvePath } from '../../../workspace/paths';
import { fixOf } from '../../shared/fixes';
import { missingFile } from '../../shared/skills/links';
import { claudeFrontmatter } from '../frontmatter';
import { locate } from '../locations';
import { grantsCover } from '../permissions/decide';
import { parseRule, rulesIn, type WrittenRule } from '../permissions/rule';
import { argumentNames, type Body, matchesIn } from './body';
import { isReplaced, VARIABLES } from './variables';

/** Markdown plays no part (skill-shell-in-code-fence, skill-shell-lookalike, skill-shell-forms). */
const INLINE = /(?<=```)!([^]{0,20000}?)```|(?<!\S)!`([^`]{1,20000})`/y;
const OWN_FILE =
  /^\s*(?:(?:bash|sh|node|python3?|cat|uv run) +)?"?(\$\{(CLAUDE_SKILL_DIR|CLAUDE_PLUGIN_ROOT)\}"?\/([\w./-]+))(?=["\s]|$)/;

export interface InlineCommand {
  readonly span: Span;
  readonly command: string;
}

export function inlineCommands(body: Body): InlineCommand[] {
  return matchesIn(body, '!', INLINE)
    .map(({ 1: block, 2: line, span }) => ({
      span: block === undefined ? span : { ...span, start: span.start - '```'.length },
      command: (block ?? line ?? '').replaceAll('\r\n', '\n').trim(),
    }))
    .filter(({ command }) => command !== '');
}

/** As it runs. An argument is taken to be one plain word. */
function filledIn(written: string, body: Body): string {
  const declared = argumentNames(body);
  return written
    .replace(/\$\{(\w+)\}/g, (whole, name: string) =>
      isReplaced(name, body)
        ? (VARIABLES.get(name)
            ?.value?.(body)
            ?.replace(/[^\w./-]/g, '_') ?? name)
        : whole,
    )
    .replace(/\$(ARGUMENTS(?:\[\d+\])?|[\w-]+)/g, (whole, name: string) =>
      /^ARGUMENTS|^\d$/.test(name) || declared.includes(name) ? 'argument' : whole,
    );
}

/** `undefined` if that cannot be known. */
export function isApproved(body: Body, command: string, added: readonly string[] = []): boolean | undefined {
  if (stringAt(body.root, 'shell')?.toLowerCase() === 'powershell') return undefined;
  const { session, path, text } = body.file;
  const span = { start: 0, end: 0 };
  const grants = [...rulesIn(text, nodeAt(body.root, 'allowed-tools')).map((rule) => rule.text), ...added].map(
    (value): WrittenRule => ({
      ...parseRule(filledIn(value, body)),
      span,
      node: { ...span, kind: 'string', value, style: 'plain' },
    }),
  );
  const isCovered = grantsCover(session, grants, filledIn(command, body));
  // A nested `.claude` has settings of its own, which count for a start beside it.
  const cwd = parentOf(locate(session, path)?.folder ?? '/');
  if (isCovered !== false || cwd === session.cwd || !isWithin(session.root, cwd)) return isCovered;
  return grantsCover(sessionFor(session.workspace, { ...session, cwd }), grants, filledIn(command, body));
}

export function inlineCommandProblems(body: Body): Problem[] {
  const problems: Problem[] = [];
  const examples: InlineCommand[] = [];
  for (const inline of inlineCommands(body)) {
    const missing = missingScript(body, inline);
    if (!missing && isApproved(body, inline.command) !== false) continue;
    const code = body.codeAt(inline.span.start);
    if (code && (code.kind === 'span' || code.start < lineAt(body.file.text, inline.span.start).start))
      examples.push(inline);
    else
      problems.push(
        missing ??
          notApproved(
            body,
            inline,
            'neither "allowed-tools" nor the settings allow it',
            grantFixes(body, inline.command),
          ),
      );
  }
  // That examples run at all is one mistake.
  const [first] = examples;
  const others = examples.length > 1 ? ` The same goes for ${examples.length - 1} more below.` : '';
  const problem =
    first && notApproved(body, first, 'it is run even inside a code example, and fails or is not allowed');
  return problem ? [...problems, { ...problem, message: problem.message + others }] : problems;
}

function missingScript(body: Body, { span, command }: InlineCommand): Problem | undefined {
  const { session, text } = body.file;
  const [, written = '', name = '', rest = ''] = OWN_FILE.exec(command) ?? [];
  const folder = isReplaced(name, body) ? VARIABLES.get(name)?.value?.(body) : undefined;
  const target = folder && resolvePath(folder, rest);
  if (
    !target ||
    command.includes('||') ||
    !isInReachFrom(session, body.file.path, target) ||
    session.workspace.exists(target)
  )
    return undefined;
  const start = text.indexOf(written, span.start);
  return missingFile(
    body.file,
    target,
    { start, end: start + written.length },
    `aborts this ${body.place.kind} when the command fails`,
  );
}

/** A personal rule or a permission mode may still let it run (skill-shell-not-allowed). */
function notApproved(body: Body, { span, command }: InlineCommand, cause: string, fixes: readonly Fix[] = []): Problem {
  const { text } = body.file;
  return {
    rule: 'inline-command-not-approved',
    severity: 'warning',
    span: { start: span.start, end: Math.min(span.end, lineAt(text, span.start).end) },
    message: `Claude Code aborts this ${body.place.kind} at ${quote(command)}: ${cause}.`,
    fixes,
  };
}

function grantFixes(body: Body, command: string): Fix[] {
  const variable = command.search(/(?<! ) +"?\$(?:ARGUMENTS|\d)/);
  const rule = `Bash(${variable < 0 ? command : `${command.slice(0, variable)} *`})`;
  if (
    /[()\n]/.test(command) ||
    command.includes('---') ||
    maskSecrets(command) !== command ||
    !isApproved(body, command, [rule])
  )
    return [];
  return fixOf(`Add ${quote(rule)} to "allowed-tools"`, grantEdit(body, rule));
}

function grantEdit({ file, root }: Body, rule: string): TextEdit | undefined {
  const { document } = claudeFrontmatter(file.session.workspace, file.path);
  const grants = nodeAt(root, 'allowed-tools');
  if (!grants) return root?.kind === 'map' ? addEntry(document, root, 'allowed-tools', rule) : undefined;
  if (grants.kind === 'string')
    return replaceValue(document, grants, `${grants.value.trim()}${grants.value.includes(',') ? ',' : ''} ${rule}`);
  if (grants.kind !== 'list') return undefined;
  if (grants.layout === 'flow') return appendItem(document, grants, rule);
  const indent = lineBefore(file.text, grants.start);
  return insert(lineAt(file.text, grants.end).end, `${lineEndOf(file.text)}${indent}- ${writeValue('yaml', rule)}`);
}
