import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { anything, mapOf } from '../../../schema/forms';
import type { MapSchema, Place } from '../../../schema/schema';
import type { Node, StringNode } from '../../../syntax/tree';
import { isWithin, nameOf, resolvePath } from '../../../workspace/paths';
import { isClearCredential } from '../../shared/credentials';
import { locate } from '../locations';

/** Any value is turned into text (settings-env-number). */
export const ENV: MapSchema = mapOf(
  anything(undefined, { check: checkVariable }),
  'Environment variables for the session, its commands and its hooks. Values are taken as they stand.',
  { secret: true, guarded: true },
);

/** A password may hold a `$` too, so a bare name counts only where a path or the whole value would have it. */
const REFERENCE = /\$\{[A-Za-z_]\w*(?::-[^}]*)?\}|(?:^|:)\$[A-Z][A-Z_]+(?:[/:]|$)/;

/** Their values are commands or prompts, which a shell expands later. */
const EXPANDED_LATER = /(?:COMMAND|CMD|PREFIX|EDITOR|PAGER|BASH_ENV|TEMPLATE|FORMAT)$|^(?:PS\d|ENV)$/;

function checkVariable(node: Node, file: ParsedFile, { key }: Place): Problem[] {
  const name = key?.value ?? '';
  if (node.kind === 'null' || node.kind === 'map') {
    const becomes = node.kind === 'null' ? 'null' : '[object Object]';
    const message = `Claude Code sets this variable to the text ${quote(becomes)}: every value in "env" is turned into text.`;
    return [{ rule: 'wrong-type', severity: 'warning', span: key ?? node, message }];
  }
  if (node.kind !== 'string') return [];
  // (settings-env-not-expanded)
  if (REFERENCE.test(node.value) && !EXPANDED_LATER.test(name)) {
    const message = `Claude Code sets ${quote(name)} to this very text, "$" included: variables are not expanded in "env".`;
    return [{ rule: 'settings-env-not-expanded', severity: 'warning', span: node, message }];
  }
  if (name === 'CLAUDE_CONFIG_DIR') return movedFolder(node, file);
  if (!isShared(file) || !isClearCredential(name, node.value)) return [];
  const message =
    'Everyone who gets this file gets this credential: it is written in clear for Claude Code. Move it to .claude/settings.local.json.';
  return [{ rule: 'settings-credential-in-clear', severity: 'warning', span: node, message }];
}

/** A leading `~` is not expanded either (settings-env-config-dir). */
function movedFolder(node: StringNode, { session, path }: ParsedFile): Problem[] {
  const location = locate(session, path);
  if (location?.scope !== 'user' || node.value === '' || resolvePath(session.cwd, node.value) === location.folder)
    return [];
  const message =
    'Claude Code then takes personal settings, instructions and skills from that folder, and only "env" from this file. Set the variable in the shell instead.';
  return [{ rule: 'setting-wrong-scope', severity: 'warning', span: node, message }];
}

function isShared({ session, path }: ParsedFile): boolean {
  return nameOf(path) === 'settings.json' && isWithin(session.root, path) && locate(session, path)?.scope === 'project';
}
