import { anything } from '../../../schema/forms';
import type { Fields } from '../../../schema/schema';

/** Keys of the Agent Skills specification that both agents accept and neither uses. */
export const SPECIFICATION_FIELDS: Fields = {
  license: anything('The name of the licence, or of a bundled licence file. For readers: the agent does not use it.'),
  compatibility: anything(
    'What the skill needs, such as programs or a network. For readers: the agent does not check it.',
  ),
};
