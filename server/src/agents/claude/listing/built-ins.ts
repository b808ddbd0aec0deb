// Measured in print mode with an API key. Other kinds of session may list others.

export interface BuiltInSkill {
  readonly name: string;
  /** Of its whole line, in columns. */
  readonly width: number;
  /** Where its description holds a line break, which counts towards the cap but has no width. */
  readonly breaks?: readonly number[];
  /** It loses its description to the budget like any other skill (budget-one-over). */
  readonly competes?: boolean;
}

/** In listing order. */
export const BUILT_IN_SKILLS: readonly BuiltInSkill[] = [
  { name: 'dataviz', width: 1447 },
  { name: 'update-config', width: 707 },
  { name: 'keybindings-help', width: 248 },
  { name: 'code-review', width: 1075 },
  { name: 'simplify', width: 188 },
  { name: 'fewer-permission-prompts', width: 191 },
  { name: 'loop', width: 344 },
  { name: 'claude-api', width: 1184, breaks: [104, 817] },
  { name: 'workflow-authoring', width: 252 },
  { name: 'run', width: 368 },
  { name: 'plugin-authoring', width: 275 },
  { name: 'init', width: 67, competes: true },
  { name: 'security-review', width: 90, competes: true },
];

/** Those that the listing keeps under `disableBundledSkills` (built-ins-disabled). */
export const ALWAYS_LISTED: ReadonlySet<string> = new Set(['plugin-authoring']);

/** The slash commands that `disableBundledSkills` frees for other uses (bundled-names-freed). */
export const BUNDLED_NAMES: ReadonlySet<string> = new Set(
  `batch claude-api code-review dataviz debug deep-research fewer-permission-prompts keybindings-help loop run
  run-skill-generator simplify update-config verify workflow-authoring`.split(/\s+/),
);

/** All other slash commands, without their aliases (name-of-built-in-command). */
export const COMMAND_NAMES: ReadonlySet<string> = new Set(
  `add-dir agents auto-mode-setup autocompact background branch btw bug cd clear color compact config context copy diff
  doctor effort exit export fast feedback focus fork goal heapdump help hooks ide init insights keybindings list-agents
  login logout mcp memory mobile model output-style passes permissions plan plugin plugin-authoring powerup radio recap
  release-notes reload-plugins reload-skills rename resume rewind sandbox scroll-speed security-review setup-bedrock
  setup-vertex skills status statusline stickers tasks team-onboarding terminal-setup theme tui usage workflows`.split(
    /\s+/,
  ),
);

/** The other names of slash commands. They count only against skills that a read adds (waiting-named-like-alias). */
export const COMMAND_ALIASES: ReadonlySet<string> = new Set(
  `allowed-tools android bashes bg checkpoint continue cost ios marketplace name new peers plugins quit reset settings
  share stats undo`.split(/\s+/),
);

/** The other names of built-in skills, each with its owner. Those block an added skill's alias too (added-alias-of-alias). */
export const SKILL_ALIASES: ReadonlyMap<string, string> = new Map([
  ['checkup', 'doctor'],
  ['proactive', 'loop'],
  ['review', 'code-review'],
]);

/** Claude Code loads no skill or command of this name, nor a skill that declares it (reserved-names). */
export const RESERVED_NAME = /^(?:claude-api$|anthropic-skills(?::|$))/i;

/** The folder that account skills are downloaded to (not-skills). */
export const SYNCED_FOLDER = /^synced$/i;
