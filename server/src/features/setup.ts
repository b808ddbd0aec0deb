import type { Agent } from '../agents/agent';
import type { FiredHook, SetupItem, Verdict } from '../model/loadout';
import { maskSecrets } from '../model/secrets';
import type { Session } from '../model/session';
import type { ToolCall } from '../model/tool-call';

export function setupOf(agent: Agent, session: Session): readonly SetupItem[] {
  return session.memo.get(setupOf, agent.id, () =>
    agent.concepts.flatMap(({ setup }) => setup?.(session) ?? []).map(masked),
  );
}

function masked(item: SetupItem): SetupItem {
  const { name, detail, reason } = item;
  return {
    ...item,
    name: maskSecrets(name),
    detail: detail && maskSecrets(detail),
    reason: reason && maskSecrets(reason),
  };
}

export interface Explanation extends Verdict {
  readonly hooks: readonly FiredHook[];
}

export function explain(agent: Agent, session: Session, call: ToolCall): Explanation {
  const verdict = agent.decide(session, call);
  return { ...verdict, hooks: agent.firedHooks(session, call, verdict) };
}
