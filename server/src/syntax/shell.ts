import type {
  ShellAssignment,
  ShellNesting,
  ShellOperator,
  ShellRedirection,
  ShellScript,
  ShellWord,
} from './shell-tree';
import {
  atWord,
  type Cursor,
  descend,
  lineEndLength,
  matchHere,
  noteBashism,
  peek,
  report,
  scanParenthesised,
  scanQuoted,
  scanUntil,
  scanWord,
} from './shell-word';

export type * from './shell-tree';

const OPERATORS = ['&&', '||', '|&', ';', '|', '&'] as const;
const NEEDS_COMMAND: ReadonlySet<string | undefined> = new Set(['&&', '||', '|', '|&']);
const REDIRECTION = /(\d{0,9})(<<<|<<-|<<|<>|<&|>>|>&|>\||&>>|&>|<(?!\()|>(?!\())/y;
const ASSIGNMENT = /([A-Za-z_]\w*)\+?=/y;
const KEYWORD = /(?:if|then|elif|else|fi|while|until|for|select|do|done|case|esac|function|[!{}])(?=[\s;&|<>()`]|$)/y;
const CASE_END = /;;&?|;&/y;
const EMPTY_PARENTHESES = /\([ \t]*\)/y;

interface Scanner extends Cursor {
  /** Here-documents whose bodies start on the next line. */
  readonly pending: ShellRedirection[];
}

/** Scans a POSIX shell script, and the common bash additions, in one pass. Never throws. */
export function scanShell(text: string): ShellScript {
  const script: ShellScript = {
    commands: [],
    expansions: [],
    controlFlow: [],
    loopVariables: [],
    bashisms: [],
    comments: [],
  };
  const scanner: Scanner = {
    text,
    script,
    at: 0,
    end: text.length,
    depth: 0,
    pending: [],
    scanSubstitution: (closer, opened) => scanNested(scanner, 'substitution', closer, opened),
  };
  scanList(scanner, undefined, undefined);
  script.commands.sort((a, b) => a.start - b.start);
  script.expansions.sort((a, b) => a.start - b.start);
  return script;
}

function scanNested(scanner: Scanner, nesting: ShellNesting, closer: ')' | '}' | undefined, opened: number): void {
  descend(scanner, () => {
    if (scanList(scanner, nesting, closer) || !closer) return;
    report(scanner, opened, `an unclosed ${closer === ')' ? 'parenthesis' : 'brace'}`);
  });
}

/** True if the list ended at its closer. */
function scanList(scanner: Scanner, nesting: ShellNesting | undefined, closer?: string): boolean {
  let before: ShellOperator | undefined;
  let hasCommand = false;
  let inPattern = false;
  while (skipBlanks(scanner)) {
    const start = scanner.at;
    const char = peek(scanner);
    const operator = operatorHere(scanner);
    const keyword = matchHere(scanner, KEYWORD)?.[0];
    const caseEnd = matchHere(scanner, CASE_END)?.[0];
    if (operator === '\n') {
      scanner.at += lineEndLength(scanner);
      scanHereDocuments(scanner);
      if (hasCommand) before = operator;
      hasCommand = false;
    } else if (inPattern && keyword !== 'esac') {
      if (atWord(scanner)) scanWord(scanner);
      else scanner.at++;
      inPattern = char !== ')';
    } else if (caseEnd) {
      if (scanner.script.controlFlow.length === 0) report(scanner, start, `a stray "${caseEnd}"`);
      else inPattern = true;
      scanner.at += caseEnd.length;
      hasCommand = false;
    } else if (operator) {
      if (!hasCommand) report(scanner, start, `no command before "${operator}"`);
      if (operator === '|&') noteBashism(scanner, start, operator);
      scanner.at += operator.length;
      before = operator;
      hasCommand = false;
    } else if (char === ')' || keyword === '}') {
      scanner.at++;
      if (char === closer) return true;
      report(scanner, start, `a stray "${char}"`);
    } else if (char === '(' && peek(scanner, 1) === '(') {
      noteBashism(scanner, start, '((');
      scanParenthesised(scanner);
      hasCommand = true;
    } else if (char === '(' || keyword === '{') {
      scanner.at++;
      if (char === '(') scanNested(scanner, 'subshell', ')', start);
      else scanNested(scanner, 'group', '}', start);
      hasCommand = true;
    } else if (keyword) {
      scanKeyword(scanner, keyword);
      inPattern = keyword === 'case';
      hasCommand = ['fi', 'done', 'esac', 'for', 'select'].includes(keyword);
    } else {
      scanCommand(scanner, before, nesting);
      hasCommand = true;
    }
  }
  if (!hasCommand && NEEDS_COMMAND.has(before)) {
    report(scanner, scanner.end - 1, `no command after "${before}"`);
  }
  return false;
}

/** Skips spaces, joined lines and a comment. False at the end of the text. */
function skipBlanks(scanner: Scanner): boolean {
  for (;;) {
    const start = scanner.at;
    const char = peek(scanner);
    if (char === ' ' || char === '\t') scanner.at++;
    else if (char === '\\' && lineEndLength(scanner, 1)) scanner.at += 1 + lineEndLength(scanner, 1);
    else if (char === '#') {
      scanUntil(scanner, '\n');
      scanner.script.comments.push({ start, end: scanner.at });
    } else return char !== '';
  }
}

function operatorHere(scanner: Scanner): ShellOperator | undefined {
  if (lineEndLength(scanner) > 0) return '\n';
  const next = peek(scanner) + peek(scanner, 1);
  return next === '&>' ? undefined : OPERATORS.find((operator) => next.startsWith(operator));
}

/** Also passes the words that are no command: a loop's header, a case's subject, a function's name. */
function scanKeyword(scanner: Scanner, text: string): void {
  const start = scanner.at;
  scanner.at += text.length;
  scanner.script.controlFlow.push({ start, end: scanner.at, text });
  if (text === 'function' || text === 'select') noteBashism(scanner, start, text);
  const nextWord = (): ShellWord | undefined =>
    skipBlanks(scanner) && atWord(scanner) ? scanWord(scanner) : undefined;
  if (text === 'function') {
    nextWord();
    skipBlanks(scanner);
    scanner.at += matchHere(scanner, EMPTY_PARENTHESES)?.[0].length ?? 0;
  } else if (text === 'case') {
    nextWord();
    nextWord();
  } else if (text === 'for' || text === 'select') {
    const variable = nextWord();
    if (variable) scanner.script.loopVariables.push(variable.value);
    if (nextWord()?.raw === 'in') while (nextWord());
  }
}

function scanCommand(scanner: Scanner, before: ShellOperator | undefined, nesting: ShellNesting | undefined): void {
  const start = scanner.at;
  let end = start;
  const assignments: ShellAssignment[] = [];
  const words: ShellWord[] = [];
  const redirections: ShellRedirection[] = [];
  while (skipBlanks(scanner)) {
    // Between [[ and ]], operators are operands.
    const inTest = words[0]?.raw === '[[' && words.at(-1)?.raw !== ']]';
    const redirection = !inTest && matchHere(scanner, REDIRECTION);
    const assignment = words.length === 0 && matchHere(scanner, ASSIGNMENT);
    if (redirection) redirections.push(scanRedirection(scanner, redirection));
    else if (assignment) assignments.push(scanAssignment(scanner, assignment));
    else if (atWord(scanner)) words.push(scanWord(scanner));
    else if (inTest) scanner.at++;
    else if (peek(scanner) !== '(') break;
    else if (scanner.text[scanner.at - 1] === '=') {
      noteBashism(scanner, scanner.at - 1, '=(');
      scanParenthesised(scanner);
    } else {
      const parentheses = words.length === 1 && matchHere(scanner, EMPTY_PARENTHESES);
      if (!parentheses) {
        report(scanner, scanner.at, 'an unquoted "("');
        break;
      }
      scanner.at += parentheses[0].length;
      scanner.script.controlFlow.push({ start, end: scanner.at, text: 'function' });
      return;
    }
    end = scanner.at;
  }
  if (words[0]?.raw === '[[') noteBashism(scanner, words[0].start, '[[');
  const after = operatorHere(scanner);
  const command = { start, end, assignments, words, redirections, before, after, nesting };
  scanner.script.commands.push(command);
}

function scanAssignment(scanner: Scanner, [head, name = '']: RegExpExecArray): ShellAssignment {
  const start = scanner.at;
  if (head.endsWith('+=')) noteBashism(scanner, start + name.length, '+=');
  scanner.at += head.length;
  const value = scanWord(scanner);
  return { start, end: value.end, name, value };
}

function scanRedirection(scanner: Scanner, match: RegExpExecArray): ShellRedirection {
  const [head, descriptor = '', operator = ''] = match;
  const start = scanner.at;
  if (operator === '<<<' || operator.startsWith('&')) {
    noteBashism(scanner, start + descriptor.length, operator);
  }
  scanner.at += head.length;
  skipBlanks(scanner);
  const target = scanWord(scanner);
  if (target.raw === '') report(scanner, start, `nothing after "${operator}"`);
  const redirection = { start, end: target.end, descriptor, operator, target };
  if (operator === '<<' || operator === '<<-') scanner.pending.push(redirection);
  return redirection;
}

function scanHereDocuments(scanner: Scanner): void {
  for (const redirection of scanner.pending.splice(0)) {
    const { operator, target } = redirection;
    const { at: start, end } = scanner;
    let bodyEnd = start;
    while (scanner.at < end) {
      const line = scanUntil(scanner, '\n').replace(/\r$/, '');
      scanner.at = Math.min(scanner.at + 1, end);
      if ((operator === '<<-' ? line.replace(/^\t+/, '') : line) === target.value) break;
      bodyEnd = scanner.at;
    }
    redirection.hereDocument = { start, end: bodyEnd };
    // Quoting any part of the delimiter turns expansion off.
    if (target.raw !== target.value) continue;
    const resume = scanner.at;
    scanner.at = start;
    scanner.end = bodyEnd;
    scanQuoted(scanner, [], '');
    scanner.at = resume;
    scanner.end = end;
  }
}
