// The module with which a plugin's hooks file registers hooks from code.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { list, text } from '../../../schema/forms';
import type { ListSchema, Place } from '../../../schema/schema';
import type { ListNode, StringNode } from '../../../syntax/tree';
import { isWithin, parentOf, resolvePath } from '../../../workspace/paths';
import { violation } from '../../shared/mistakes';
import { missingPath } from '../../shared/plugin-paths';
import { pluginRootOf } from '../plugins/root';

export function modulesSchema(): ListSchema {
  return list(
    text(undefined, { check: checkPath }),
    "One module that registers hooks from code, as a path from this file's folder.",
    { check: checkCount },
  );
}

/** (plugin-hooks-two-modules) */
function checkCount({ items }: ListNode, file: ParsedFile, place: Place): Problem[] {
  const span = items[1];
  return span ? [violation(file, place, { span, reason: 'a plugin may name only one module.' })] : [];
}

/** The file's other hooks still load (plugin-hooks-module-missing, plugin-hooks-module-outside). */
function checkPath(node: StringNode, file: ParsedFile): Problem[] {
  const { session, path } = file;
  const root = pluginRootOf(session, path);
  if (root === undefined) return [];
  const target = resolvePath(parentOf(path), node.value);
  const effect = 'Claude Code does not load this module';
  if (!isWithin(root, target)) {
    const message = `${effect}: it lies outside the plugin's folder.`;
    return [{ rule: 'plugin-path-not-found', severity: 'error', span: node, message }];
  }
  if (session.workspace.exists(target)) return [];
  return [missingPath(file, node, target, `${effect}, which it looks for from this file's folder`)];
}
