import type { Fix, Problem } from '../../../model/finding';
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote, series } from '../../../model/wording';
import { splitShellWords } from '../../../syntax/shell-split';
import { replace } from '../../../syntax/span';
import type { HostCall } from '../../../syntax/starlark/program';
import type { Argument, Value } from '../../../syntax/starlark/values';
import { BUILTINS, FOREIGN_WORDS, type Parameter } from './builtins';
import { invalid, literalsOf, rewriteLiteral } from './rule-problems';

export type Arguments = ReadonlyMap<string, Value>;

const TYPE_NAMES = { string: 'a string', list: 'a list', bool: 'True or False' };

/** The call's arguments by parameter, each of the right type, or the first reason why Codex refuses them. */
export function bindArguments(call: HostCall, text: string): Map<string, Value> | Problem {
  const parameters = BUILTINS.get(call.name)?.parameters ?? [];
  const bound = new Map<string, Value>();
  for (const [index, { name, value }] of call.arguments.entries()) {
    const parameter = name ? parameters.find((each) => each.name === name.text) : parameters[index];
    if (!parameter) {
      if (name) return unknownArgument(call, name, parameters, text);
      return invalid(value.span, `${call.name} takes at most ${parameters.length} arguments`);
    }
    if (bound.has(parameter.name)) return invalid(name ?? value.span, `"${parameter.name}" is given twice`);
    const problem = valueProblem(parameter, value, text);
    if (problem) return problem;
    bound.set(parameter.name, value);
  }
  const missing = parameters.find(({ name, required }) => required && !bound.has(name));
  return missing ? invalid(call.callee, `${call.name} needs the argument "${missing.name}"`) : bound;
}

function unknownArgument(
  call: HostCall,
  name: NonNullable<Argument['name']>,
  parameters: readonly Parameter[],
  text: string,
): Problem {
  const given = new Set(call.arguments.map((argument) => argument.name?.text));
  const meant = likelyMeant(
    name.text,
    parameters.map((each) => each.name).filter((each) => !given.has(each)),
  );
  const span = { start: name.start, end: name.end };
  const isWritten = text.slice(span.start, span.end) === name.text;
  const fixes = meant && isWritten ? [{ title: `Change to ${meant}`, edits: [replace(span, meant)] }] : [];
  return invalid(span, `${call.name} has no argument ${quote(name.text)}`, fixes, didYouMean(meant));
}

function likelyMeant(word: string, known: readonly string[]): string | undefined {
  return known.find((each) => each === FOREIGN_WORDS.get(word.toLowerCase())) ?? nearMiss(word, known);
}

function valueProblem({ name, type, values, aliases }: Parameter, value: Value, text: string): Problem | undefined {
  if (value.type !== type) {
    const fixes = type === 'list' ? listFixes(value, text, name === 'pattern') : [];
    return invalid(value.span, `"${name}" must be ${TYPE_NAMES[type]}`, fixes);
  }
  if (value.type !== 'string') return undefined;
  if (value.value.trim() === '') return invalid(value.span, `"${name}" is blank`);
  if (!values || values.has(value.value) || aliases?.includes(value.value)) return undefined;
  const known = [...values.keys()];
  const meant = likelyMeant(value.value, known);
  const why = `"${name}" must be ${series(known.map(quote), 'or')}, not ${quote(value.value)}`;
  return invalid(value.span, why, meant ? rewriteLiteral(text, value, `Change to "${meant}"`, `"${meant}"`) : []);
}

export function listFixes(value: Value, text: string, splitWords = false): Fix[] {
  const title = 'Change to a list';
  const written = text.slice(value.span.start, value.span.end);
  if (value.type === 'string') {
    const words = splitWords ? splitShellWords(value.value) : [value.value];
    return words?.length ? rewriteLiteral(text, value, title, `[${literalsOf(words)}]`) : [];
  }
  const isLiteral = value.type === 'tuple' && /^\([^()]+\)$/.test(written);
  return isLiteral ? [{ title, edits: [replace(value.span, `[${written.slice(1, -1)}]`)] }] : [];
}

export function stringArgument(bound: Arguments, name: string): string | undefined {
  const value = bound.get(name);
  return value?.type === 'string' ? value.value : undefined;
}

export function listArgument(bound: Arguments, name: string): readonly Value[] {
  const value = bound.get(name);
  return value?.type === 'list' ? value.items : [];
}
