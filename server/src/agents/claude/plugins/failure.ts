import type { Session } from '../../../model/session';
import { stringAt } from '../../../syntax/tree';
import type { Plugin } from './plugin';

/** Why no part of the plugin loads. */
export function failureOf(_session: Session, { manifest }: Plugin): string | undefined {
  if (!manifest) return undefined;
  if (manifest.document.problem) return 'its manifest is not valid JSON';
  return /^[^\s:@/\\]+$/.test(stringAt(manifest.node, 'name') ?? '') ? undefined : 'its name is not valid';
}
