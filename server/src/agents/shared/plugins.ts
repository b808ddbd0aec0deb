import { type Document, type Node, nodeAt } from '../../syntax/tree';
import type { Workspace } from '../../workspace/workspace';
import { jsonDocument } from './documents';

/** A value in a manifest or a marketplace, with the file that it stands in. */
export interface Declaration {
  readonly path: string;
  readonly document: Document;
  readonly node: Node;
}

/** Where one kind of a plugin's components comes from. */
export interface Components {
  /** Files and folders that exist, in the order in which the agent reads them. */
  readonly paths: readonly string[];
  /** Those that are written out in the manifest or the marketplace entry. */
  readonly inline: readonly Declaration[];
}

/** A whole JSON file. One that is missing or empty holds null. */
export function declarationAt(workspace: Workspace, path: string): Declaration {
  const document = jsonDocument(workspace, path);
  return { path, document, node: document.root ?? { kind: 'null', value: null, start: 0, end: 0 } };
}

export function declarationsOf(workspace: Workspace, { paths, inline }: Components): Declaration[] {
  return [...paths.map((path) => declarationAt(workspace, path)), ...inline];
}

/** A plugin may leave out the wrapper (plugin-mcp-no-wrapper, plugin-mcp-json-flat). */
export function serverMapOf({ node }: Declaration): Node {
  return nodeAt(node, 'mcpServers') ?? node;
}
