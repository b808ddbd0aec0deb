import type { RuleId } from '../../server/src/model/rules';
import type { Files } from './memory-host';

/** The first example of each rule, with its `passes`, is printed in docs/rules.md. */
export interface RuleExample {
  rule: RuleId;
  about: string;
  /** A fixture with carets under every finding. Hints count only if a caret expects one. */
  fails: string;
  /** A near miss with no finding. Each rule needs at least one. */
  passes?: string;
  /** A part of the finding's message. */
  says?: string;
  /** As `--agent`. */
  agent?: 'claude' | 'codex';
  /** Every example also runs with CRLF, unless the agent itself tells the two apart. */
  lineEndsMatter?: boolean;
  /** For a file that a fixture cannot spell, such as one in another encoding. */
  extraFiles?: Files;
}
