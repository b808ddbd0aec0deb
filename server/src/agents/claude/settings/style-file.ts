import type { AgentFile } from '../../../model/agent-file';
import { record, text } from '../../../schema/forms';
import type { MapSchema, TextSchema } from '../../../schema/schema';
import type { FileKind } from '../../agent';
import { frontmatterFailure, frontmatterProblems } from '../../shared/frontmatter-checks';
import { asFrontmatter, claudeFrontmatter } from '../frontmatter';
import { flag, FRONTMATTER_POLICY } from '../frontmatter-fields';
import { locate } from '../locations';
import { componentOf } from '../plugins/root';

function label(description: string): TextSchema {
  return text(description, { alsoAccepts: ({ kind }) => kind === 'number' });
}

const PLUGIN_STYLE: MapSchema = record(
  {
    name: label('What the `outputStyle` setting selects it by. Left out, the file name serves.'),
    description: label('Shown when you pick a style.'),
    'keep-coding-instructions': flag("Keeps Claude Code's own instructions on programming beside the style.", false),
    'force-for-plugin': flag('Applies the style whenever its plugin is on. Only for plugins.', false),
  },
  'An output style.',
  FRONTMATTER_POLICY,
);

const OWN_STYLE: MapSchema = {
  ...PLUGIN_STYLE,
  foreignKeys: { 'force-for-plugin': { reason: "it counts only in a plugin's style" } },
};

const LOSS = "Claude Code ignores this style's whole frontmatter";

function isOwn({ session, path }: Pick<AgentFile, 'session' | 'path'>): boolean {
  return locate(session, path)?.rest.startsWith('output-styles/') ?? false;
}

export const outputStyleKind: FileKind = {
  pattern: /\.md$/,
  claims: (session, path) => isOwn({ session, path }) || componentOf(session, path)?.key === 'outputStyles',
  data: {
    parse: asFrontmatter,
    schema: schemaOf,
  },
  check: (file) => {
    const frontmatter = claudeFrontmatter(file.session.workspace, file.path);
    const rules = { schema: schemaOf(file), loss: LOSS, prose: ['description'] };
    const failure = frontmatterFailure(file, frontmatter, rules);
    return failure ? [failure] : frontmatterProblems(file, frontmatter, rules);
  },
};

/** A link may make a plugin's style the project's too. */
function schemaOf(file: AgentFile): MapSchema {
  const { session, path } = file;
  return isOwn(file) && !componentOf(session, session.workspace.realPath(path)) ? OWN_STYLE : PLUGIN_STYLE;
}
