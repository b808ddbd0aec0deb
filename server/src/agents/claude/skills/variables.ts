import { parentOf } from '../../../workspace/paths';
import type { Body } from './body';

interface Variable {
  readonly description: string;
  /** Where alone it is replaced. */
  readonly only?: 'skill' | 'plugin';
  /** Left out, it is not known before the skill runs. */
  readonly value?: (body: Body) => string | undefined;
}

/** The `${NAME}` placeholders. */
export const VARIABLES: ReadonlyMap<string, Variable> = new Map<string, Variable>([
  [
    'CLAUDE_SKILL_DIR',
    { description: 'The folder of this SKILL.md.', only: 'skill', value: ({ file }) => parentOf(file.path) },
  ],
  [
    'CLAUDE_PROJECT_DIR',
    { description: 'The folder in which Claude Code was started.', value: ({ file }) => file.session.cwd },
  ],
  ['CLAUDE_SESSION_ID', { description: 'The id of the session.' }],
  ['CLAUDE_EFFORT', { description: 'The current effort level, such as `medium`.' }],
  [
    'CLAUDE_PLUGIN_ROOT',
    {
      description: 'The folder of the installed plugin. An update replaces it.',
      only: 'plugin',
      value: ({ place }) => place.plugin?.root,
    },
  ],
  [
    'CLAUDE_PLUGIN_DATA',
    { description: "A folder for the plugin's own files, which outlasts updates.", only: 'plugin' },
  ],
]);

/** A skill in a collection may be installed either way. */
export function isReplaced(name: string, { file, place }: Body): boolean {
  const variable = VARIABLES.get(name);
  if (variable?.only === 'plugin') return place.plugin !== undefined || place.inCollection === true;
  return variable !== undefined && (variable.only !== 'skill' || /\/skill\.md$/i.test(file.path));
}
