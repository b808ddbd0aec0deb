// A session takes any effort, but spawning checks it against the model (agent-effort-unsupported).
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { quote, series } from '../../../model/wording';
import { type Document, nodeAt, stringAt } from '../../../syntax/tree';
import { configValue } from '../config/layers';
import { effectiveModel } from '../listing/limit';
import { effortsOf, MODELS } from '../listing/models';

export function effortProblems(session: Session, { root }: Document): Problem[] {
  const effort = nodeAt(root, 'model_reasoning_effort');
  const ownModel = stringAt(root, 'model');
  const name =
    ownModel ?? stringAt(configValue(session, 'agents', 'default_subagent_model')) ?? effectiveModel(session);
  const model = configValue(session, 'model_catalog_json') ? undefined : MODELS.find((each) => each.name === name);
  if (effort?.kind !== 'string' || !model || effortsOf(model).includes(effort.value)) return [];
  const reason = `${name} takes only the efforts ${series(effortsOf(model).map(quote), 'and')}.`;
  const message = `Codex lists this agent, but cannot spawn it${ownModel ? '' : " with the session's model"}: ${reason}`;
  return [{ rule: 'invalid-value', severity: ownModel ? 'error' : 'warning', span: effort, message }];
}
