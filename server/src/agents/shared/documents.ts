// Each file is parsed once, whichever agents and features read it.
import type { AgentFile } from '../../model/agent-file';
import { parseJson } from '../../syntax/json';
import { LineIndex } from '../../syntax/positions';
import type { Span } from '../../syntax/span';
import { parseToml } from '../../syntax/toml';
import type { Document } from '../../syntax/tree';
import { parseYaml } from '../../syntax/yaml';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';

// A missing file parses as an empty one.
export const jsonDocument = memoize((workspace: Workspace, path) => parseJson(workspace.text(path) ?? ''));
export const tomlDocument = memoize((workspace: Workspace, path) => parseToml(workspace.text(path) ?? ''));
export const yamlDocument = memoize((workspace: Workspace, path) => parseYaml(workspace.text(path) ?? ''));

export const linesOf = memoize((workspace: Workspace, path) => new LineIndex(workspace.text(path) ?? ''));

export function yamlBlock(workspace: Workspace, path: string, block: Span): Document {
  const real = workspace.realPath(path);
  return workspace.memo.get(yamlBlock, `${block.start}:${block.end}:${real}`, () =>
    parseYaml(workspace.text(real) ?? '', block),
  );
}

// For `FileKind.data.parse`.
export const asJson = ({ session, path }: AgentFile): Document => jsonDocument(session.workspace, path);
export const asToml = ({ session, path }: AgentFile): Document => tomlDocument(session.workspace, path);
