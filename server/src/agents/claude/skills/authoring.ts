// Completion and hover in the body of a skill or command.
import type { AgentFile, Hover, Suggestion } from '../../../model/agent-file';
import { displayPath } from '../../../model/session';
import { code } from '../../../model/wording';
import { lineAt, touches } from '../../../syntax/span';
import { argumentNames, type Body, bodyOf, matchesIn } from './body';
import { inlineCommands, isApproved } from './inline-commands';
import { isReplaced, VARIABLES } from './variables';

const ALL_ARGUMENTS =
  'Everything that follows the name when it is started. Without any placeholder, that text is added at the end.';
const PLACEHOLDER = /(?<!\\)\$(?:\{(\w+)\}|ARGUMENTS(?:\[(\d+)\])?|(\d+)(?!\w|[.,]\d)|([\w-]+))/y;

function aboutArgument(index: number): string {
  return `Argument number ${index + 1}, since they count from \`$0\`. Quotes keep several words together.`;
}

export function suggestPlaceholders(file: AgentFile, offset: number): Suggestion[] {
  const body = bodyOf(file);
  const before = file.text.slice(Math.max(lineAt(file.text, offset).start, offset - 60), offset);
  const typed = /\$\{?\w*$/.exec(before)?.[0];
  if (offset < body.start || typed === undefined) return [];
  // Editors close the brace.
  const span = { start: offset - typed.length, end: offset + Number(typed.includes('{') && file.text[offset] === '}') };
  return [
    { label: '$ARGUMENTS', documentation: ALL_ARGUMENTS },
    ...argumentNames(body).map((name, index) => ({ label: `$${name}`, documentation: aboutArgument(index) })),
    ...[0, 1].map((index) => ({ label: `$${index}`, documentation: aboutArgument(index) })),
    ...[...VARIABLES]
      .filter(([name]) => isReplaced(name, body))
      .map(([name, { description }]) => ({ label: `\${${name}}`, documentation: description })),
  ].map((suggestion) => ({ ...suggestion, span, kind: 'value' }));
}

export function hoverInBody(file: AgentFile, offset: number): Hover | undefined {
  const body = bodyOf(file);
  const match = matchesIn(body, '$', PLACEHOLDER).find(({ span }) => touches(span, offset));
  const about = match && aboutPlaceholder(body, match);
  if (match && about) return { span: match.span, markdown: `${code(match[0])}\n\n${about}` };
  const inline = inlineCommands(body).find(({ span }) => touches(span, offset));
  if (!inline) return undefined;
  const approval = isApproved(body, inline.command);
  const verdict =
    approval === undefined ? '' : approval ? ' It needs no further approval.' : ' No rule that was read allows it.';
  return {
    span: inline.span,
    markdown: `Runs before the model sees the ${body.place.kind}, and is replaced by its output. If it fails or is not allowed, the ${body.place.kind} is aborted.${verdict}`,
  };
}

function aboutPlaceholder(
  body: Body,
  { 1: variable, 2: inBrackets, 3: digits, 4: word }: RegExpExecArray,
): string | undefined {
  if (word !== undefined) {
    const index = argumentNames(body).indexOf(word);
    return index < 0 ? undefined : `${aboutArgument(index)} If it is not given, this becomes empty.`;
  }
  const position = inBrackets ?? digits;
  if (position !== undefined) return `${aboutArgument(Number(position))} If it is not given, this stays as written.`;
  if (variable === undefined) return ALL_ARGUMENTS;
  const { description, only, value } = VARIABLES.get(variable) ?? {};
  if (description === undefined) return undefined;
  if (!isReplaced(variable, body)) return `Left as written here: it is replaced only in a ${only}.`;
  const folder = value?.(body);
  return folder === undefined ? description : `${description} Here, ${code(displayPath(body.file.session, folder))}.`;
}
