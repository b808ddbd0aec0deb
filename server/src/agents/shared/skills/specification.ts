// Where a skill departs from the Agent Skills specification. Both agents load it all the same.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import { formatNumber, quote } from '../../../model/wording';
import { firstLine, lineAt, type Span } from '../../../syntax/span';
import { entriesOf, entryOf, type Node } from '../../../syntax/tree';
import { nameOf, parentOf } from '../../../workspace/paths';
import { ADVISED_LINES, pastAdvisedLines } from './body-size';

const MAX_LENGTHS = Object.entries({ name: 64, description: 1024, compatibility: 500 });

export function specificationHints({ path, text, skipsHints }: AgentFile, root: Node | undefined): Problem[] {
  if (skipsHints || root?.kind !== 'map') return [];
  const hints: Problem[] = [];
  const add = (rule: RuleId, span: Span, demand: string): unknown =>
    hints.push({ rule, severity: 'hint', span, message: `The Agent Skills specification ${demand}.` });

  const [name, folder] = [entryOf(root, 'name')?.value, nameOf(parentOf(path))];
  if (name?.kind !== 'string') add('spec-name', firstLine(text), 'requires a "name"');
  else if (/[^\p{Ll}\p{Lo}\p{N}-]|^-|-$|--/u.test(name.value))
    add('spec-name', name, 'allows only lower-case letters, digits and single inner hyphens in a name');
  else if (name.value !== folder)
    add('spec-name', name, `requires the name of the folder here, which is ${quote(folder)}`);

  for (const [key, limit] of MAX_LENGTHS) {
    const entry = entryOf(root, key);
    if (
      entry?.value.kind === 'string' &&
      entry.value.value.length > limit &&
      Array.from(entry.value.value.trim()).length > limit
    )
      add('spec-field', entry.key, `allows up to ${formatNumber(limit)} characters in ${quote(key)}`);
  }
  const odd = entriesOf(entryOf(root, 'metadata')?.value).find(({ value }) => value.kind !== 'string');
  if (odd) add('spec-field', odd.key, 'allows only text as a value in "metadata"');

  const past = pastAdvisedLines(text);
  if (past !== undefined)
    add(
      'spec-body-length',
      lineAt(text, past),
      `advises under ${ADVISED_LINES} lines, with the details in linked files`,
    );
  return hints;
}
