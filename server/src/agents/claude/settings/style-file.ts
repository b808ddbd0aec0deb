import type { AgentFile } from '../../../model/agent-file';
import { boolean, record, text } from '../../../schema/forms';
import type { BooleanSchema, MapSchema, TextSchema } from '../../../schema/schema';
import type { FileKind } from '../../agent';
import { claudeFrontmatter } from '../frontmatter';
import { locate } from '../locations';
import { componentOf } from '../plugins/root';

function flag(description: string): BooleanSchema {
  return boolean(description, {
    default: false,
    alsoAccepts: (node) => 'value' in node && /^(?:true|false|yes|no|on|off|1|0)$/i.test(String(node.value)),
  });
}

function label(description: string): TextSchema {
  return text(description, { alsoAccepts: ({ kind }) => kind === 'number' });
}

const PLUGIN_STYLE: MapSchema = record(
  {
    name: label('What the `outputStyle` setting selects it by. Left out, the file name serves.'),
    description: label('Shown when you pick a style.'),
    'keep-coding-instructions': flag("Keeps Claude Code's own instructions on programming beside the style."),
    'force-for-plugin': flag('Applies the style whenever its plugin is on. Only for plugins.'),
  },
  'An output style.',
  {
    allowsNull: true,
    onUnknownKey: { severity: 'hint', effect: 'Claude Code ignores this key' },
  },
);

const OWN_STYLE: MapSchema = {
  ...PLUGIN_STYLE,
  foreignKeys: { 'force-for-plugin': { reason: "it counts only in a plugin's style" } },
};

const LOSES_FRONTMATTER = { severity: 'error', effect: "Claude Code ignores this style's whole frontmatter" } as const;

function isOwn({ session, path }: Pick<AgentFile, 'session' | 'path'>): boolean {
  return locate(session, path)?.rest.startsWith('output-styles/') ?? false;
}

export const outputStyleKind: FileKind = {
  pattern: /\.md$/,
  claims: (session, path) => isOwn({ session, path }) || componentOf(session, path)?.key === 'outputStyles',
  data: {
    parse: ({ session, path }) => claudeFrontmatter(session.workspace, path).document,
    schema: (file) => {
      const schema = isOwn(file) ? OWN_STYLE : PLUGIN_STYLE;
      const isInvalid = claudeFrontmatter(file.session.workspace, file.path).status === 'invalid';
      return isInvalid ? { ...schema, onInvalid: LOSES_FRONTMATTER } : schema;
    },
  },
};
