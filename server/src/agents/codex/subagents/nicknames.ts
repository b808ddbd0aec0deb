import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { entryOf, type Node, stringsAt } from '../../../syntax/tree';
import { AGENT_DROPPED } from '../config/keys/roles';

/** For an agent's file, or its table in config.toml (agent-nickname-non-ascii). */
export function nicknameProblems(agent: Node | undefined): Problem[] {
  const list = entryOf(agent, 'nickname_candidates')?.value;
  if (list?.kind !== 'list') return [];
  const problem = (span: Node, reason: string): Problem[] => [
    { rule: 'invalid-value', severity: 'error', span, message: `${AGENT_DROPPED.effect}: ${reason}.` },
  ];
  if (list.items.length === 0) return problem(list, '"nickname_candidates" must not be empty');
  const seen = new Set<string>();
  return stringsAt(list).flatMap((node) => {
    const nickname = node.value.trim();
    if (!/^[\w -]+$/.test(nickname))
      return problem(node, 'a nickname is made of ASCII letters, digits, spaces, "-" and "_"');
    if (seen.has(nickname)) return problem(node, `the nickname ${quote(nickname)} is given twice`);
    seen.add(nickname);
    return [];
  });
}
