import { touches } from '../../../syntax/span';
import { isCode, type Token, tokenize } from '../../../syntax/starlark/tokens';
import { type Builtin, BUILTINS, type Parameter } from './builtins';

interface OpenBracket {
  /** Of the bracket's token. */
  readonly index: number;
  readonly builtin?: Builtin;
  /** The current argument's: how many come before it, and the index of its first token. */
  position: number;
  argumentStart: number;
}

export interface Place {
  /** The name or string at the cursor. */
  readonly word?: Token;
  readonly inBrackets: boolean;
  readonly builtin?: Builtin;
  /** The parameter whose value the cursor stands for. */
  readonly parameter?: Parameter;
  /** True where an argument's name can stand. */
  readonly startsArgument: boolean;
  /** The parameters that other arguments of the call give. */
  readonly given: readonly string[];
  readonly before?: string;
  readonly after?: string;
}

/** Works on tokens, since the file is rarely valid while someone types. Undefined in a comment. */
export function placeAt(text: string, offset: number): Place | undefined {
  const all = tokenize(text);
  if (all.some((token) => token.kind === 'comment' && token.start < offset && offset <= token.end)) return undefined;
  const tokens = all.filter(isCode);
  const word = tokens.find((token) => /name|string/.test(token.kind) && touches(token, offset));
  const here = tokens.findLastIndex(({ end }) => end <= (word?.start ?? offset)) + 1;
  const open: OpenBracket[] = [];
  for (const [index, token] of tokens.slice(0, here).entries()) {
    const innermost = open.at(-1);
    if ('([{'.includes(token.text)) {
      const builtin = token.text === '(' ? BUILTINS.get(tokens[index - 1]?.text ?? '') : undefined;
      open.push({ index, builtin, position: 0, argumentStart: index + 1 });
    } else if (')]}'.includes(token.text)) open.pop();
    else if (token.text === ',' && innermost)
      Object.assign(innermost, { position: innermost.position + 1, argumentStart: index + 1 });
  }
  const call = open.at(-1);
  const [before, after] = [tokens[here - 1]?.text, tokens[word ? here + 1 : here]?.text];
  const parameters = call?.builtin?.parameters ?? [];
  const startsArgument = here === call?.argumentStart;
  const named = before === '=' ? parameters.find(({ name }) => name === tokens[here - 2]?.text) : undefined;
  const { positional, names } = argumentsAfter(tokens, call?.index ?? tokens.length, word);
  return {
    word,
    before,
    after,
    startsArgument,
    inBrackets: call !== undefined,
    builtin: call?.builtin,
    parameter: startsArgument && word && word.kind !== 'name' ? parameters[call.position] : named,
    given: [...parameters.slice(0, positional).map(({ name }) => name), ...names],
  };
}

/** The arguments of the call that opens at `bracket`, apart from `ignored`. An unclosed call ends at the next one. */
function argumentsAfter(
  tokens: readonly Token[],
  bracket: number,
  ignored?: Token,
): { positional: number; names: string[] } {
  const found = { positional: 0, names: [] as string[] };
  for (let index = bracket + 1, depth = 0; depth >= 0; index++) {
    const token = tokens[index];
    if (!token || BUILTINS.has(token.text)) break;
    const startsArgument = depth === 0 && token !== ignored && !',)'.includes(token.text);
    if (startsArgument && tokens[index + 1]?.text === '=') found.names.push(token.text);
    else if (startsArgument && '(,'.includes(tokens[index - 1]?.text ?? '')) found.positional++;
    depth += Number('([{'.includes(token.text)) - Number(')]}'.includes(token.text));
  }
  return found;
}
