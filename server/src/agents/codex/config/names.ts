// Names that the configuration refers to: what to offer, and where each is defined.
import type { ParsedFile, Reference, Suggestion } from '../../../model/agent-file';
import { displayPath } from '../../../model/session';
import { spanInString, type StringNode } from '../../../syntax/tree';
import { type Layer, mergedSettings } from '../../shared/layers';
import { catalog } from '../listing/catalog';
import { MODELS } from '../listing/models';
import { BUILT_IN_PERMISSION_PROFILES, BUILT_IN_PROVIDERS } from './built-ins';
import { resolveConfigPath } from './keys/forms';
import { configLayers } from './layers';

export function suggestModels(): Suggestion[] {
  return MODELS.filter(({ hidden }) => !hidden).map(({ name }) => ({ label: name, kind: 'value' }));
}

export function suggestProviders(file: ParsedFile): Suggestion[] {
  return suggestKeys(file, 'model_providers', BUILT_IN_PROVIDERS);
}

export function suggestPermissionProfiles(file: ParsedFile): Suggestion[] {
  return suggestKeys(file, 'permissions', BUILT_IN_PERMISSION_PROFILES);
}

export function providerReferences(node: StringNode, file: ParsedFile): Reference[] {
  return keyReferences(node, file, 'model_providers');
}

export function permissionProfileReferences(node: StringNode, file: ParsedFile): Reference[] {
  return keyReferences(node, file, 'permissions');
}

/** The file itself need not be a layer of the session: it may be another profile. */
function layersAround({ session, path, document }: ParsedFile): Layer[] {
  return [...configLayers(session), { path, document, scope: 'user' }];
}

function suggestKeys(file: ParsedFile, table: string, builtIns: readonly string[]): Suggestion[] {
  const own = [...mergedSettings(layersAround(file), table)].filter(([name]) => !builtIns.includes(name));
  return [
    ...own.map(([label, { layer }]) => ({ label, detail: displayPath(file.session, layer.path) })),
    ...builtIns.map((label) => ({ label, detail: 'built in' })),
  ].map((suggestion) => ({ ...suggestion, kind: 'value' }));
}

function keyReferences(node: StringNode, file: ParsedFile, table: string): Reference[] {
  const setting = mergedSettings(layersAround(file), table).get(node.value);
  return setting ? [{ span: node, path: setting.layer.path, offset: setting.key.start }] : [];
}

export function suggestSkillNames({ session }: ParsedFile): Suggestion[] {
  return catalog(session).map(({ name, root }) => ({ label: name, detail: root.origin, kind: 'value' }));
}

export function suggestSkillPaths({ session }: ParsedFile): Suggestion[] {
  return catalog(session).flatMap(({ name, path, file }) =>
    file ? [{ label: path, detail: name, kind: 'file' }] : [],
  );
}

export function skillNameReferences(node: StringNode, { session, text }: ParsedFile): Reference[] {
  const name = node.value.trim();
  const end = node.value.trimEnd().length;
  return catalog(session).flatMap(({ name: own, path, file }) => {
    if (!file || own !== name) return [];
    return [{ span: spanInString(text, node, end - name.length + file.prefix.length, end), path, names: 'skill' }];
  });
}

/** The folder's name is the skill's, and the rest is a plain link. */
export function skillPathReferences(node: StringNode, file: ParsedFile): Reference[] {
  const path = resolveConfigPath(file, node.value);
  if (!file.session.workspace.isFile(path)) return [];
  const tail = node.value.slice(-300);
  const folder = /(?:^|[/\\])([^/\\.][^/\\]*)[/\\]SKILL\.md$/.exec(tail)?.[1];
  if (folder === undefined) return [{ span: node, path }];
  const end = node.value.length - '/SKILL.md'.length;
  return [
    { span: spanInString(file.text, node, end - folder.length, end), path, names: 'skill' },
    { span: spanInString(file.text, node, end + 1, node.value.length), path },
  ];
}
