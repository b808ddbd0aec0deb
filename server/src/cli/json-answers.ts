// What the commands print as JSON. The fields are named one by one, since they are a public interface.
import type { Comparison } from '../features/compare';
import { explain, setupOf } from '../features/setup';
import { type Launched, lineOf, tokensOf } from '../features/views/viewpoint';
import type { Source } from '../model/loadout';
import type { Session } from '../model/session';
import type { ToolCall } from '../model/tool-call';
import { nativePath } from '../workspace/host';

export function instructionsJson({ agent, session }: Launched, file: string | undefined): object {
  const { refusal, merged, pool, files } = agent.instructions(session, file);
  const parts = files.map((part) => {
    const { path, when, status, reason, scope, importedBy, role, patterns, loadsFrom, text } = part;
    return {
      path: native(session, path),
      when,
      status,
      reason,
      scope,
      importedBy: native(session, importedBy),
      role,
      patterns,
      loadsFrom: native(session, loadsFrom),
      estimatedTokens: tokensOf(session.workspace, [part]),
      text,
    };
  });
  return { refusal: refusal?.reason, merged, pool, files: parts };
}

export function skillsJson({ agent, session }: Launched, file: string | undefined): object {
  const { refusal, budget, notice, remedies, skills } = agent.skills(session, file);
  const entries = skills.map((skill) => {
    const { name, path, when, status, reason, builtIn, origin, cost, demand, entry } = skill;
    return { name, path: native(session, path), when, status, reason, builtIn, origin, cost, demand, entry };
  });
  return { refusal: refusal?.reason, budget, notice: notice?.detail, remedies, skills: entries };
}

export function setupJson({ agent, session }: Launched): object {
  const items = setupOf(agent, session).map((item) => {
    const { kind, name, status, reason, scope, group, detail } = item;
    const parts = item.parts?.map((part) => ({ kind: part.kind, name: part.name, ...locationOf(session, part) }));
    return { kind, name, ...locationOf(session, item), status, reason, scope, group, detail, parts };
  });
  return { refusal: agent.instructions(session).refusal?.reason, items };
}

export function explanationJson({ agent, session }: Launched, call: ToolCall): object {
  const { decision, reason, parts, rules, hooks } = explain(agent, session, call);
  return {
    decision,
    reason,
    parts,
    rules: rules.map(({ text, effect, decides, ...source }) => ({
      text,
      ...locationOf(session, source),
      effect,
      decides,
    })),
    hooks: hooks.map(({ event, command, condition, ...source }) => ({
      event,
      command,
      ...locationOf(session, source),
      condition,
    })),
  };
}

export function comparisonJson(session: Session, comparison: Comparison): object {
  const differences = comparison.differences.map((difference) => {
    const { kind, name, has, lacks, inactiveBecause, remedy } = difference;
    return { kind, name, ...locationOf(session, difference), has, lacks, inactiveBecause, remedy };
  });
  return { differences };
}

/** Lines count from 1. */
function locationOf(session: Session, source: Source): { path?: string; line: number } {
  return { path: native(session, source.path), line: lineOf(session.workspace, source) + 1 };
}

function native({ workspace }: Session, path: string | undefined): string | undefined {
  return path && nativePath(workspace.host, path);
}
