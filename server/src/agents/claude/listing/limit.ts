import type { Session } from '../../../model/session';
import { numberAt, stringAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { everySetting, strongestSetting } from '../../shared/layers';
import { isSwitchedOn, variable } from '../environment';
import { settingsLayers } from '../settings/layers';
import { mainAgent } from '../subagents/main-agent';
import { ALIAS_VARIABLES, DEFAULT_MODEL, LARGE_WINDOW, MODEL_FAMILIES, STANDARD_WINDOW, UNKNOWN_MODEL } from './models';

export const BUDGET_VARIABLE = 'SLASH_COMMAND_TOOL_CHAR_BUDGET';
const DEFAULT_FRACTION = 0.01;

export function effectiveModel(session: Session): string {
  const configured = stringAt(strongestSetting(settingsLayers(session), 'model')?.value);
  const asked = session.model || mainAgent(session)?.model || variable(session, 'ANTHROPIC_MODEL') || configured;
  return asked && isAvailable(session, asked) ? asked : DEFAULT_MODEL;
}

/** An entry is a family, an id or the start of one. A model that none covers gives way to the default (model-not-available). */
function isAvailable(session: Session, model: string): boolean {
  const lists = everySetting(settingsLayers(session), 'availableModels');
  const bare = (name: string): string => name.toLowerCase().replace('[1m]', '');
  const entries = lists.flatMap(({ value }) => stringsAt(value)).map(({ value }) => bare(value));
  return lists.length === 0 || entries.some((entry) => bare(model).includes(entry) || entry.includes(bare(model)));
}

export interface Limit {
  readonly columns: number;
  /** What `skillListingBudgetFraction` is a fraction of. Absent if the variable sets the budget. */
  readonly whole?: number;
}

export const listingLimit = memoize((session: Session): Limit => {
  const written = variable(session, BUDGET_VARIABLE)?.trim() ?? '';
  // (budget-variable-grouped)
  const fixed = Math.trunc(Number(/^\d{1,3}(?:[,_ ]\d{3})+$/.test(written) ? written.replace(/\D/g, '') : written));
  if (fixed && Number.isFinite(fixed)) return { columns: Math.max(1, fixed) };
  const { window, charactersPerToken } = contextOf(session);
  const fraction = numberAt(strongestSetting(settingsLayers(session), 'skillListingBudgetFraction')?.value);
  const whole = window * charactersPerToken;
  return { columns: Math.max(1, Math.floor(whole * (fraction ?? DEFAULT_FRACTION))), whole };
});

function contextOf(session: Session): { window: number; charactersPerToken: number } {
  const chosen = effectiveModel(session).trim().toLowerCase();
  const redirect = ALIAS_VARIABLES.get(chosen.replace('[1m]', ''));
  const id = (redirect && variable(session, redirect)?.toLowerCase()) || chosen;
  const family = MODEL_FAMILIES.find(({ pattern }) => pattern.test(id));
  const { window, charactersPerToken } = family ?? UNKNOWN_MODEL;
  const declared = family ? 0 : Number(variable(session, 'CLAUDE_CODE_MAX_CONTEXT_TOKENS'));
  if (declared > 0) return { window: declared, charactersPerToken };
  if (isSwitchedOn(session, 'CLAUDE_CODE_DISABLE_1M_CONTEXT')) return { window: STANDARD_WINDOW, charactersPerToken };
  return { window: `${chosen} ${id}`.includes('[1m]') ? LARGE_WINDOW : window, charactersPerToken };
}
