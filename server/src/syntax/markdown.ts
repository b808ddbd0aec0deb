// The two things that Claude Code parses an instruction file's Markdown for: comments to strip, and `@` imports.
import { Lexer, type MarkedToken, type Token, Tokenizer, type Tokens, type TokensList } from 'marked';
import { withinStack, withinTimeLimit } from '../workspace/time-limit';
import type { Span } from './span';
import { MAX_NESTING } from './tree';

/** marked takes quadratic time on runs of brackets and asterisks. Ordinary text of 4 MiB needs less than this. */
const MAX_PARSE_MILLISECONDS = 3000;
const ALWAYS_QUICK_LENGTH = 500;
/** Each is looked for on disk, and no file that a person wrote comes near this. */
const MAX_MENTIONS = 2000;

const COULD_MENTION = /(?<![A-Za-z0-9])@\S/;
const MENTION = /(?<![A-Za-z0-9@])@(?=((?:[^\s\\]|\\ ){1,1024}))/g;
const COMMENT = /<!--[\s\S]*?-->/g;

/** An `@` and the word after it, outside code and HTML. */
export interface Mention {
  readonly span: Span;
  /** Without the `@`, a `#fragment`, escapes, and punctuation after `.md`. */
  readonly path: string;
  /** `touches-text` and `odd-start` say why it is no import. */
  readonly form: 'import' | 'touches-text' | 'odd-start';
  /** It lies in a code span or a comment, which hide nothing inside a list item (import-code-and-html). */
  readonly isAccidental: boolean;
}

export interface MarkdownBody {
  readonly text: string;
  readonly mentions: readonly Mention[];
  /** Why `mentions` is not all of them, as a clause. */
  readonly limit?: string;
}

/** Offsets refer to `fileText`. */
export function scanMarkdown(fileText: string, bodyStart: number): MarkdownBody {
  const text = fileText.slice(bodyStart);
  if (!text.includes('<!--') && !COULD_MENTION.test(text)) return { text, mentions: [] };
  const scan = (): MarkdownBody => {
    const tokens = new MentionLexer({ gfm: false, tokenizer: new LosslessTokenizer() }).lex(text);
    return { text: withoutComments(tokens) ?? text, mentions: mentionsIn(tokens, fileText, bodyStart) };
  };
  const scanned =
    text.length <= ALWAYS_QUICK_LENGTH ? withinStack(scan) : withinTimeLimit(MAX_PARSE_MILLISECONDS, scan);
  if (!scanned) return { text, mentions: [], limit: 'its Markdown is nested too deeply, or takes too long to parse' };
  if (scanned.mentions.length <= MAX_MENTIONS) return scanned;
  return {
    ...scanned,
    mentions: scanned.mentions.slice(0, MAX_MENTIONS),
    limit: 'over 2,000 of its words start with "@"',
  };
}

/** Inline parsing is most of the cost, and matters only where there is an `@`. */
class MentionLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens: Token[] = [], lastParagraphClipped?: boolean): TokensList {
    return this.nested(() => super.blockTokens(source, tokens, lastParagraphClipped) as TokensList);
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    return source.includes('@') ? this.nested(() => super.inlineTokens(source, tokens)) : tokens;
  }

  /** Stops before the stack is spent: V8 ends the process if it has to compile a regex just then. */
  private nested<Result>(parse: () => Result): Result {
    if (++this.depth > MAX_NESTING) throw new RangeError();
    const result = parse();
    this.depth--;
    return result;
  }
}

/** marked drops a link definition whose label it has seen, but Claude Code sends it (strip-keeps-definitions). */
class LosslessTokenizer extends Tokenizer {
  override def(source: string): Tokens.Def | undefined {
    const token = super.def(source);
    return token && this.lexer.tokens.links[token.tag] ? { ...token, tag: `${token.tag}]${source.length}` } : token;
  }
}

function isCommentBlock({ type, raw }: Token): boolean {
  return type === 'html' && raw.trimStart().startsWith('<!--') && raw.includes('-->');
}

/** Only top-level blocks go (strip-comments). The lexer's line ends replace CRLF only if one did (crlf-kept-comment). */
function withoutComments(tokens: readonly Token[]): string | undefined {
  if (!tokens.some(isCommentBlock)) return undefined;
  return tokens
    .map((token) => {
      if (!isCommentBlock(token)) return token.raw;
      const rest = token.raw.replace(COMMENT, '');
      return rest.trim() === '' ? '' : rest;
    })
    .join('');
}

interface TextRun {
  readonly text: string;
  /** How many `@` come before it. Tokens carry no offsets, but they keep every `@`, in order. */
  readonly signsBefore: number;
  /** A list item's whole text, which is followed by its own parts. */
  readonly isWhole: boolean;
}

function* textRuns(tokens: readonly Token[], signsBefore: number): Generator<TextRun> {
  for (const token of tokens as readonly MarkedToken[]) {
    const signs = countSigns(token.raw);
    if (signs === 0) continue;
    const parts = token.type === 'list' ? token.items : 'tokens' in token ? token.tokens : undefined;
    if (token.type === 'text') yield { text: token.text, signsBefore, isWhole: parts !== undefined };
    if (isCommentBlock(token)) yield { text: token.raw.replace(COMMENT, ''), signsBefore, isWhole: false };
    if (parts) yield* textRuns(parts, signsBefore);
    signsBefore += signs;
  }
}

function countSigns(text: string): number {
  return text.split('@').length - 1;
}

function mentionsIn(tokens: readonly Token[], fileText: string, bodyStart: number): Mention[] {
  const signs = [...fileText.slice(bodyStart).matchAll(/@/g)].map(({ index }) => bodyStart + index);
  const found = new Map<string, Mention>();
  const inPlainText = new Set<number>();
  for (const { text, signsBefore, isWhole } of textRuns(tokens, 0)) {
    let [ordinal, counted] = [signsBefore, 0];
    for (const { 1: word = '', index } of text.matchAll(MENTION)) {
      ordinal += countSigns(text.slice(counted, index));
      counted = index;
      const written = word.replace(/#.*/, '').replace(/(?<=\.md)[.,:;!?)\]}]+$/i, '');
      const guess = signs[ordinal] ?? bodyStart;
      const start = Math.max(fileText.indexOf(`@${written}`, guess), guess);
      const path = written.replaceAll('\\ ', ' ');
      const form = /\S/.test(text.charAt(index - 1)) ? 'touches-text' : startsLikePath(path) ? 'import' : 'odd-start';
      if (path === '' || (isWhole && form !== 'import')) continue;
      if (!isWhole) inPlainText.add(start);
      const span = { start, end: start + 1 + written.length };
      found.set(`${start}:${form}:${path}`, { span, path, form, isAccidental: false });
    }
  }
  return [...found.values()].map((mention) => ({ ...mention, isAccidental: !inPlainText.has(mention.span.start) }));
}

/** (import-names) */
function startsLikePath(path: string): boolean {
  return /^(?:~\/|\/.|[\w.-])/.test(path);
}
