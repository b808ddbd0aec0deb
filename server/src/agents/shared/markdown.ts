import { type MarkdownBody, scanMarkdown } from '../../syntax/markdown';
import type { Workspace } from '../../workspace/workspace';

export function markdownBody(workspace: Workspace, path: string, bodyStart: number): MarkdownBody {
  return workspace.memo.get(markdownBody, `${bodyStart}:${path}`, () =>
    scanMarkdown(workspace.text(path) ?? '', bodyStart),
  );
}
