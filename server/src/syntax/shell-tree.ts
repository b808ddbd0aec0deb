import type { Span } from './span';

export interface ShellExpansion extends Span {
  readonly kind: 'variable' | 'command' | 'arithmetic' | 'process';
  /** A variable's name; empty for the other kinds. */
  readonly name: string;
  /** What follows the name inside braces, such as `:-default`. */
  readonly modifier: string;
  /** Inside double quotes or a here-document, so not split into words. */
  readonly quoted: boolean;
}

export interface ShellWord extends Span {
  readonly raw: string;
  /** Quotes and escapes removed; expansions stay as written. */
  readonly value: string;
  readonly expansions: readonly ShellExpansion[];
  /** These three look at unquoted text only. */
  readonly hasGlob: boolean;
  readonly hasBraces: boolean;
  readonly hasTilde: boolean;
}

export interface ShellAssignment extends Span {
  readonly name: string;
  readonly value: ShellWord;
}

export interface ShellRedirection extends Span {
  /** The digits before the operator, if any. */
  readonly descriptor: string;
  readonly operator: string;
  /** For a here-document, its delimiter. */
  readonly target: ShellWord;
  hereDocument?: Span;
}

export type ShellOperator = '&&' | '||' | ';' | '|' | '|&' | '&' | '\n';
export type ShellNesting = 'substitution' | 'subshell' | 'group';

/** A simple command. Redirections after `)`, `}`, `fi` or `done` form one without words. */
export interface ShellCommand extends Span {
  readonly assignments: readonly ShellAssignment[];
  readonly words: readonly ShellWord[];
  readonly redirections: readonly ShellRedirection[];
  /** The operators on either side, in the command's own list. */
  readonly before: ShellOperator | undefined;
  readonly after: ShellOperator | undefined;
  /** What directly encloses it; undefined at the top level. */
  readonly nesting: ShellNesting | undefined;
}

export interface ShellToken extends Span {
  readonly text: string;
}

export interface ShellProblem extends Span {
  /** A noun phrase, such as "an unclosed quote". */
  readonly message: string;
}

export interface ShellScript {
  /** Every simple command, nested ones included, by start offset. */
  readonly commands: ShellCommand[];
  /** Every expansion, those in here-documents, loop headers and other expansions included. */
  readonly expansions: ShellExpansion[];
  /** `if`, `for`, `while`, `case`, `!` and their kin; a function definition is `function`. */
  readonly controlFlow: ShellToken[];
  /** The variables that `for` loops set. */
  readonly loopVariables: string[];
  /** Syntax that bash has and POSIX sh lacks, such as `[[`, `<<<`, `&>` and `$'`. */
  readonly bashisms: ShellToken[];
  readonly comments: Span[];
  /** The first one. What was scanned around it is still reported. */
  problem?: ShellProblem;
}
