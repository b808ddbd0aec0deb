export interface Model {
  readonly name: string;
  readonly window: number;
  /** The most that `model_context_window` can raise it to. */
  readonly maxWindow: number;
  /** The last of `EFFORTS` that it takes, if that is not `ultra`. */
  readonly topEffort?: string;
  /** Codex does not offer it. */
  readonly hidden?: boolean;
}

export const DEFAULT_MODEL = 'gpt-6.3-astra';

/** From `codex debug models`, in the order of Codex's own picker. */
export const MODELS: readonly Model[] = [
  { name: DEFAULT_MODEL, window: 272_000, maxWindow: 872_000, topEffort: 'persistent' },
  { name: 'gpt-6.2-sol', window: 500_000, maxWindow: 872_000 },
  { name: 'gpt-6.2-astra', window: 272_000, maxWindow: 872_000 },
  { name: 'gpt-6.1-terra', window: 500_000, maxWindow: 872_000 },
  { name: 'gpt-6.1-sol', window: 500_000, maxWindow: 872_000 },
  { name: 'gpt-6-astra', window: 272_000, maxWindow: 872_000 },
  { name: 'gpt-6-sol', window: 272_000, maxWindow: 872_000 },
  { name: 'gpt-6-luna', window: 272_000, maxWindow: 872_000, topEffort: 'max' },
  { name: 'gpt-5.6-sol', window: 272_000, maxWindow: 872_000 },
  { name: 'gpt-5.6-terra', window: 272_000, maxWindow: 872_000 },
  { name: 'gpt-5.6-luna', window: 272_000, maxWindow: 872_000, topEffort: 'max' },
  { name: 'gpt-daybreak-blue-latest', window: 272_000, maxWindow: 872_000, hidden: true },
  { name: 'gpt-daybreak-red-latest', window: 372_000, maxWindow: 372_000, hidden: true },
  { name: 'gpt-5.5', window: 272_000, maxWindow: 272_000, topEffort: 'xhigh' },
  { name: 'codex-auto-review', window: 272_000, maxWindow: 872_000, hidden: true, topEffort: 'max' },
];

export const UNKNOWN_MODEL = { window: 272_000, maxWindow: 272_000 };

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max', 'ultra', 'persistent'];

export function effortsOf({ topEffort = 'ultra' }: Model): string[] {
  return EFFORTS.slice(0, EFFORTS.indexOf(topEffort) + 1);
}
