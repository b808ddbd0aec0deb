import type { ParsedFile, Reference, Suggestion } from '../../../model/agent-file';
import { anything } from '../../../schema/forms';
import type { Fields } from '../../../schema/schema';
import { spanInString, type StringNode } from '../../../syntax/tree';
import { nameOf, parentOf } from '../../../workspace/paths';

/** Keys of the Agent Skills specification that both agents accept and neither uses. */
export const SPECIFICATION_FIELDS: Fields = {
  license: anything('The name of the licence, or of a bundled licence file. For readers: the agent does not use it.'),
  compatibility: anything(
    'What the skill needs, such as programs or a network. For readers: the agent does not check it.',
  ),
};

/** A `name` that repeats the folder's changes with it. Any other is a second name. */
export function ownNameReferences(node: StringNode, { path, text }: ParsedFile): Reference[] {
  if (node.value !== nameOf(parentOf(path))) return [];
  return [{ span: spanInString(text, node), path, offset: node.start, names: 'skill' }];
}

export function suggestFolderName({ path }: ParsedFile): Suggestion[] {
  return [{ label: nameOf(parentOf(path)), detail: 'the name of the folder' }];
}
