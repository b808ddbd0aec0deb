import type { Document, Node } from '../../syntax/tree';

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
