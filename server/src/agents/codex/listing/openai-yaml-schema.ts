import type { ParsedFile, Reference } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { formatNumber, quote, series } from '../../../model/wording';
import { OWN_KEY } from '../../../schema/consequences';
import { spanOfPlace } from '../../../schema/faults';
import { anything, boolean, list, oneOf, record, text } from '../../../schema/forms';
import type { Consequence, Place, TextSchema } from '../../../schema/schema';
import { BOM, firstLine, lineAt, replace, type Span } from '../../../syntax/span';
import { type Document, entryOf, type MapNode, type Node, nodeAt, type StringNode } from '../../../syntax/tree';
import { child, isAbsolutePath, isWithin, parentOf, resolvePath } from '../../../workspace/paths';
import { pluginRootOf } from '../plugins/root';

/** Silently, and the skill still loads (openai-yaml-wrong-type). */
export const FILE_IGNORED: Consequence = { severity: 'error', effect: 'Codex ignores this whole file' };

function ignored(span: Span, reason: string): Problem {
  return { rule: 'invalid-value', severity: 'warning', span, message: `Codex ignores this value: ${reason}.` };
}

/** Any scalar is taken as text (openai-yaml-types). */
function scalar(description: string, options?: Partial<TextSchema>): TextSchema {
  return text(description, { alsoAccepts: ({ kind }) => kind === 'number' || kind === 'boolean', ...options });
}

function limited(maxLength: number, description: string): TextSchema {
  return scalar(`${description} At most ${formatNumber(maxLength)} characters.`, {
    check: (node) => {
      const { length } = Array.from(node.value.trim().replace(/\s+/g, ' '));
      const reason = `it has ${formatNumber(length)} characters, and the limit is ${formatNumber(maxLength)}`;
      return length > maxLength ? [ignored(node, reason)] : [];
    },
  });
}

function skillFolderOf({ path }: ParsedFile): string {
  return parentOf(parentOf(path));
}

/** A plugin's skill may also reach up to the plugin's own `assets` (openai-yaml-icon-outside-assets). */
function checkIcon(node: StringNode, file: ParsedFile): Problem[] {
  const climbs = node.value.split('/').includes('..');
  const owner = climbs ? pluginRootOf(file.session, file.path) : skillFolderOf(file);
  const target = resolvePath(skillFolderOf(file), node.value);
  const isAccepted = owner !== undefined && !isAbsolutePath(node.value) && isWithin(child(owner, 'assets'), target);
  return isAccepted || node.value === ''
    ? []
    : [ignored(node, 'an icon must lie in the skill\'s "assets" folder, and be named by a relative path without ".."')];
}

function icon(description: string): TextSchema {
  return scalar(`${description} A path from the skill's folder into its \`assets\` folder.`, {
    example: './assets/${1:icon.svg}',
    check: checkIcon,
    references: (node, file): Reference[] => {
      const path = resolvePath(skillFolderOf(file), node.value);
      return file.session.workspace.isFile(path) ? [{ span: node, path }] : [];
    },
    suggest: (file) =>
      file.session.workspace
        .list(child(skillFolderOf(file), 'assets'))
        .map(({ name }) => ({ label: `./assets/${name}`, kind: 'file' })),
  });
}

/** Without quotes, a colour is a comment. */
function checkUnquotedColor(map: MapNode, { text: source }: ParsedFile): Problem[] {
  const entry = entryOf(map, 'brand_color');
  if (entry?.value.kind !== 'null') return [];
  const color = /#[0-9a-f]{6}\b/i.exec(source.slice(entry.key.end, lineAt(source, entry.key.end).end));
  if (!color) return [];
  const span = { start: entry.key.end + color.index, end: entry.key.end + color.index + color[0].length };
  const fix = { title: 'Put it in quotes', edits: [replace(span, `"${color[0]}"`)], automatic: true };
  return [{ ...ignored(span, 'without quotes, "#" starts a comment'), fixes: [fix] }];
}

function checkTool(map: MapNode, file: ParsedFile, place: Place): Problem[] {
  const isGiven = (node: Node | undefined): boolean => node !== undefined && node.kind !== 'null';
  const missing = ['type', 'value'].filter((key) => !isGiven(nodeAt(map, key)));
  if (missing.length === 0) return [];
  const message = `Codex ignores this dependency: it needs ${series(missing.map(quote), 'and')}.`;
  return [{ rule: 'missing-key', severity: 'warning', span: spanOfPlace(place, file.document), message }];
}

/** The parser counts a byte order mark as indentation, so a second key at the margin is an error (openai-yaml-types). */
function isSpoiltByBom({ root, text: source }: Document): boolean {
  return (
    source.startsWith(BOM) &&
    root?.kind === 'map' &&
    root.entries.length > 1 &&
    root.entries[0]?.key.start === BOM.length
  );
}

/** What Codex's parser refuses and ours does not. */
export function parserProblems(document: Document): Problem[] {
  if (!isSpoiltByBom(document)) return [];
  const message = 'Codex ignores this whole file: it starts with a byte order mark. Save it as UTF-8 without one.';
  return [{ rule: 'syntax-error', severity: 'error', span: firstLine(document.text), message }];
}

const INTERFACE = record(
  {
    display_name: limited(64, 'The name shown to users in place of the skill name.'),
    short_description: limited(1024, 'The summary shown to users. The model never sees it.'),
    icon_small: icon('The icon for lists and chips.'),
    icon_large: icon('The icon for larger views.'),
    brand_color: scalar('An accent colour, as `"#RRGGBB"` in quotes.', {
      example: '#${1:3B82F6}',
      check: (node) =>
        /^#[0-9a-f]{6}$/i.test(node.value.trim()) ? [] : [ignored(node, 'a colour must be written "#RRGGBB"')],
    }),
    default_prompt: limited(1024, 'The prompt that is offered when a user picks the skill.'),
  },
  'How the skill is shown to users. None of it reaches the model.',
  { check: checkUnquotedColor, foreignKeys: { allow_implicit_invocation: { reason: 'it belongs under "policy"' } } },
);

const POLICY = record(
  {
    allow_implicit_invocation: boolean(
      '`false` keeps the skill out of the listing, so it costs no budget and only `$name` starts it.',
      { default: true },
    ),
    products: list(
      oneOf(['codex', 'chatgpt', 'atlas'], undefined, {
        alsoAccepts: (node) => node.kind === 'string' && /^(?:CODEX|CHATGPT|ATLAS)$/.test(node.value),
      }),
      'The products that load the skill. Codex drops it if the list is not empty and lacks `codex`.',
      { allowsNull: false, alsoAccepts: (node) => node.kind === 'null' && node.end === node.start },
    ),
  },
  'Who may start the skill.',
);

const TOOL = record(
  {
    type: scalar('The kind of tool. Required.', { values: ['mcp'], open: true }),
    value: scalar('Its name, such as that of an MCP server. Required.'),
    description: scalar('What the skill needs it for.'),
    transport: scalar('How the MCP server is reached.', { values: ['streamable_http', 'stdio'], open: true }),
    url: scalar('The address of an HTTP server.', { secret: true }),
    command: scalar('The program of a stdio server.', { secret: true }),
    oauth: anything('Sign-in options for the server.', { secret: true }),
  },
  undefined,
  { check: checkTool, example: { type: 'mcp', value: '${1:server}' } },
);

export const OPENAI_YAML = record(
  {
    interface: INTERFACE,
    policy: POLICY,
    dependencies: record(
      { tools: list(TOOL, 'The tools that the skill relies on.') },
      'What the skill needs in order to work.',
      {
        guarded: true,
      },
    ),
  },
  "Codex's own settings for the skill beside this folder.",
  {
    check: (_, { document }) => parserProblems(document),
    onInvalid: FILE_IGNORED,
    onDuplicateKey: FILE_IGNORED,
    onUnknownKey: OWN_KEY,
    allowsNull: true,
    foreignKeys: Object.fromEntries(
      [INTERFACE, POLICY].flatMap((section) =>
        Object.keys(section.fields).map((key) => [
          key,
          { reason: `it belongs under "${section === POLICY ? 'policy' : 'interface'}"` },
        ]),
      ),
    ),
  },
);
