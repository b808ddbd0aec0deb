// Codex says nothing about a path that it cannot use (plugin-path-without-dot-slash).
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { text } from '../../../schema/forms';
import type { TextSchema } from '../../../schema/schema';
import type { StringNode } from '../../../syntax/tree';
import { child, isWithin, resolvePath } from '../../../workspace/paths';
import { besideManifestFolder, missingPath, pathTraits, relativePathFixes } from '../../shared/plugin-paths';
import { isUsablePath } from './plugin';

/** `noun` is what is lost, and `fallback` the default place that applies instead. */
export function componentPath(noun: string, fallback: string, files?: RegExp): TextSchema {
  return text(undefined, {
    ...pathTraits(besideManifestFolder, files),
    check: (node, file) => {
      const { workspace } = file.session;
      const root = besideManifestFolder(file);
      const target = resolvePath(root, node.value);
      if (!isUsablePath(node.value)) {
        const problem = unusablePath(node, file, `Codex ignores this path and looks in ${fallback}`);
        return [target === child(root, fallback) ? { ...problem, severity: 'information' } : problem];
      }
      const effect = `Codex loads no ${noun} from this path`;
      const wantsFolder = !fallback.endsWith('.json');
      if (!workspace.exists(target)) {
        const problem = missingPath(file, node, target, effect);
        // Generators name the default folder whether or not the plugin has one.
        const isHarmless = wantsFolder && target === child(root, fallback) && !problem.fixes?.length;
        return [isHarmless ? { ...problem, severity: 'information' } : problem];
      }
      if (workspace.isFolder(target) === wantsFolder || files?.test('.md')) return [];
      const message = `${effect}: it must name a ${wantsFolder ? 'folder, not a file' : 'file, not a folder'}.`;
      return [{ rule: 'plugin-path-not-found', severity: 'error', span: node, message }];
    },
  });
}

export function imagePath(description?: string): TextSchema {
  return text(description, {
    ...pathTraits(besideManifestFolder, /\.(?:png|jpe?g|svg|webp|gif)$/i),
    check: (node, file) => {
      const effect = 'Codex cannot show this image';
      if (node.value === '') return [];
      if (!isUsablePath(node.value)) return [unusablePath(node, file, effect)];
      const target = resolvePath(besideManifestFolder(file), node.value);
      return file.session.workspace.exists(target)
        ? []
        : [{ ...missingPath(file, node, target, effect), severity: 'warning' }];
    },
  });
}

function unusablePath(node: StringNode, file: ParsedFile, effect: string): Problem {
  const root = besideManifestFolder(file);
  const isRoot = isWithin(resolvePath(root, node.value), root) && !node.value.includes('..');
  const reason = isRoot
    ? "a path must name something inside the plugin's folder."
    : node.value.includes('..')
      ? `a path must start with "./", at the plugin's folder, and hold no "..".`
      : `a path must start with "./", at the plugin's folder.`;
  const fixes = isRoot ? [] : relativePathFixes(file, node, root);
  return { rule: 'plugin-path-malformed', severity: 'warning', span: node, message: `${effect}: ${reason}`, fixes };
}
