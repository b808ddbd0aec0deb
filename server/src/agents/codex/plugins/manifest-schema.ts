// .codex-plugin/plugin.json, or another agent's manifest as Codex reads it.
import type { AgentFile, ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { IGNORES_VALUE, OWN_KEY } from '../../../schema/consequences';
import { anything, either, list, record, text } from '../../../schema/forms';
import type { Consequence, Fields, MapSchema, Place, Schema } from '../../../schema/schema';
import { entryOf, type ListNode, type MapNode, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { once } from '../../../workspace/memo';
import { child, isWithin } from '../../../workspace/paths';
import { asJson } from '../../shared/documents';
import { changeFixes } from '../../shared/fixes';
import { besideManifestFolder } from '../../shared/plugin-paths';
import { wrappedHooksSchema } from '../hooks/schema';
import { checkParsable, twoSpellingsCheck } from '../strict-json';
import { isPluginName } from './listings';
import { componentPath, imagePath } from './path-schema';
import { DEFAULT_PLACES, OWN_MANIFEST, pluginAt } from './plugin';
import { listingsOf } from './root';
import { serversSchema } from './servers-schema';

export const CANNOT_INSTALL: Consequence = { severity: 'error', effect: 'Codex cannot install this plugin' };
const HOOKS_LOST: Consequence = { severity: 'error', effect: 'Codex never runs these hooks' };
const MAX_PROMPTS = 3;
const READ_KEYS = /^(?:name|version|description|keywords|skills|hooks|mcpServers|apps|interface)$/;

const inlineHooksSchema = once(() => wrappedHooksSchema(HOOKS_LOST));

const LINKS = ['website', 'privacyPolicy', 'termsOfService'];

function links(name: string, description: string): Fields {
  return { [`${name}URL`]: text(description), [`${name}Url`]: text(description, { deprecated: true }) };
}

const look = record(
  {
    displayName: text('The name that people see.'),
    shortDescription: text('One line for the plugin list.'),
    longDescription: text("The text of the plugin's page."),
    developerName: text('Who made the plugin.'),
    category: text('The heading to list it under.'),
    capabilities: list(text(), 'Labels for what it can do, such as `Read` and `Write`.', { allowsNull: false }),
    ...links('website', "The plugin's home page."),
    ...links('privacyPolicy', 'Its privacy policy.'),
    ...links('termsOfService', 'Its terms of service.'),
    defaultPrompt: either(
      [text(), list(text(), undefined, { check: checkPromptCount })],
      'Up to three prompts to start with.',
      {
        onInvalid: IGNORES_VALUE,
      },
    ),
    brandColor: text('A colour such as `#336699`.'),
    composerIcon: imagePath('The small icon beside the prompt.'),
    logo: imagePath("The plugin's logo."),
    logoDark: imagePath('The logo for dark themes.'),
    screenshots: list(imagePath(), "Images for the plugin's page.", { allowsNull: false }),
  },
  'How the plugin is shown in Codex.',
  {
    check: twoSpellingsCheck(LINKS.map((name) => [`${name}URL`, `${name}Url`])),
    example: { displayName: '${1:Name}', shortDescription: '${2:What it does}' },
  },
);

function checkPromptCount({ items }: ListNode): Problem[] {
  const surplus = items.filter(({ kind }) => kind === 'string')[MAX_PROMPTS];
  const message = `Codex shows no prompt from here on: it keeps the first ${MAX_PROMPTS}.`;
  return surplus ? [{ rule: 'invalid-value', severity: 'warning', span: surplus, message }] : [];
}

/** Only a key that Codex reads must not be repeated (plugin-manifest-faults). */
function repeatsReadKey(root: Node | undefined): boolean {
  const keys =
    root?.kind === 'map' ? root.entries.map(({ key }) => key.value).filter((key) => READ_KEYS.test(key)) : [];
  return new Set(keys).size < keys.length;
}

export function manifestSchema(file: AgentFile): MapSchema {
  const { root } = asJson(file);
  // In a file for Codex alone, another agent's keys are mistakes.
  const isOwn = file.path.endsWith(OWN_MANIFEST);
  const component = (options: readonly Schema[], description: string, guarded = false): Schema =>
    either(options, description, { onInvalid: IGNORES_VALUE, onDuplicateKey: IGNORES_VALUE, guarded });
  const skills = componentPath('skills', DEFAULT_PLACES.skills);
  const commands = componentPath('commands', 'commands', /\.md$/);
  const hooks = [componentPath('hooks', DEFAULT_PLACES.hooks, /\.json$/), inlineHooksSchema()];
  const forPeople = (what: string): Schema => anything(`${what} Codex does not read it.`);
  return record(
    {
      name: text("The plugin's id, and the prefix of its skills. It must equal the name in the marketplace."),
      version: text('Names the folder that the plugin is installed to. It need not be a semantic version.', {
        requires: (value) =>
          /^(?!\.\.?$)[\w.+-]+$/.test(value.trim()) ? undefined : 'of ASCII letters, digits, ".", "+", "_" and "-"',
      }),
      description: text('What the plugin does.'),
      keywords: list(text(), 'Words to find the plugin by.', { allowsNull: false }),
      author: forPeople('Who made the plugin.'),
      homepage: forPeople("The URL of the plugin's documentation."),
      repository: forPeople("The URL of the plugin's source."),
      license: forPeople('An SPDX identifier.'),
      skills: component([skills, list(skills)], 'Folders to search for skills, in place of `skills/`.'),
      commands: component(
        [commands, list(commands)],
        'Claude Code commands to turn into skills, in place of `commands/`.',
      ),
      // (plugin-inline-components)
      hooks: component(
        [...hooks, list(either(hooks))],
        'The paths of hooks files, or what such a file holds, in place of `hooks/hooks.json`.',
        true,
      ),
      mcpServers: component(
        [componentPath('MCP servers', DEFAULT_PLACES.mcpServers, /\.json$/), serversSchema()],
        'The path of a file of MCP servers, or the servers by name, in place of `.mcp.json`.',
        true,
      ),
      apps: {
        ...componentPath('apps', DEFAULT_PLACES.apps, /\.json$/),
        description: 'The path of a file of apps, in place of `.app.json`.',
      },
      interface: look,
    },
    "A Codex plugin's manifest.",
    {
      onInvalid: CANNOT_INSTALL,
      onDuplicateKey: repeatsReadKey(root) ? CANNOT_INSTALL : undefined,
      onUnknownKey: OWN_KEY,
      allowsNull: true,
      others: isOwn ? undefined : anything(),
      foreignKeys: isOwn ? { agents: { reason: 'a Codex plugin cannot hold subagents' } } : {},
      check: (...found) => [checkParsable, checkName, checkReplacedSkills].flatMap((check) => check(...found)),
    },
  );
}

/** (plugin-name-mismatch) */
function checkName(manifest: MapNode, file: ParsedFile, { node }: Place): Problem[] {
  const name = nodeAt(manifest, 'name');
  if (!name) {
    const message = 'Codex prefixes this plugin\'s skills with its version instead of its name: "name" is missing.';
    return [{ rule: 'missing-key', severity: 'warning', span: { start: node.start, end: node.start + 1 }, message }];
  }
  return listedNameProblems(name, file, besideManifestFolder(file));
}

export function listedNameProblems(name: Node, file: ParsedFile, root: string): Problem[] {
  const listed = listingsOf(file.session, root)
    .flatMap((entry) => stringAt(entry.node, 'name') ?? [])
    .filter(isPluginName);
  const [expected] = listed;
  if (name.kind !== 'string' || name.value === '' || expected === undefined || listed.includes(name.value)) return [];
  return [
    {
      rule: 'plugin-manifest-conflict',
      severity: 'error',
      span: name,
      message: `Codex cannot install this plugin: its marketplace lists it as ${quote(expected)}, and the two names must be equal.`,
      fixes: changeFixes(file.document, name, expected),
    },
  ];
}

/** (plugin-manifest) */
function checkReplacedSkills(manifest: MapNode, file: ParsedFile): Problem[] {
  const { workspace } = file.session;
  const root = besideManifestFolder(file);
  const entry = entryOf(manifest, 'skills');
  // Beside a manifest for Claude Code, skills/ may well be meant for that alone.
  if (!entry || (file.path.includes('/.codex-plugin/') && workspace.exists(child(root, '.claude-plugin')))) return [];
  const { paths } = pluginAt(file.session, root).skills;
  const lost = workspace
    .list(child(root, 'skills'))
    .map(({ name }) => `skills/${name}`)
    .find(
      (folder) =>
        workspace.isFile(child(root, `${folder}/SKILL.md`)) &&
        !paths.some((path) => isWithin(path, child(root, folder))),
    );
  // A path that leads nowhere has a finding of its own.
  if (lost === undefined || paths.length === 0) return [];
  const message = `Codex does not load ${quote(lost)}: "skills" replaces the skills/ folder instead of adding to it.`;
  return [{ rule: 'plugin-default-replaced', severity: 'warning', span: entry.key, message }];
}
