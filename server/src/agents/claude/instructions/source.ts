import type { MarkdownBody, Mention } from '../../../syntax/markdown';
import { nodeAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { parentOf, resolveUserPath } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { markdownBody } from '../../shared/markdown';
import { isSecretFile, maskSecretFile } from '../../shared/secret-files';
import { claudeFrontmatter } from '../frontmatter';
import { parsePathPatterns, type PathPatterns } from '../path-patterns';

export interface Import extends Mention {
  readonly target: string;
}

/** What Claude Code makes of one file, wherever it meets it. */
export interface InstructionSource extends MarkdownBody {
  readonly mentions: readonly Import[];
  readonly condition?: PathPatterns;
  readonly holdsSecrets: boolean;
}

export const instructionSource = memoize((workspace: Workspace, path): InstructionSource => {
  const { document, bodyStart } = claudeFrontmatter(workspace, path);
  const body = markdownBody(workspace, path, bodyStart);
  const base = importBase(workspace, path);
  return {
    ...body,
    text: maskSecretFile(workspace, path, body.text.trim()),
    mentions: body.mentions.map((mention) => ({
      ...mention,
      target: resolveUserPath(workspace.host.home, base, mention.path),
    })),
    condition: parsePathPatterns(nodeAt(document.root, 'paths')),
    holdsSecrets: isSecretFile(workspace, path),
  };
});

/** A linked file's imports start beside its target (claude-md-symlink). */
export function importBase(workspace: Workspace, path: string): string {
  return parentOf(workspace.realPath(path));
}
