import { displayPath, type Session } from '../../../model/session';
import { configLayers } from './layers';

/** Why Codex would not start. */
export function refusalOf(session: Session): string | undefined {
  const broken = configLayers(session).find(({ document }) => document.problem);
  return broken && `${displayPath(session, broken.path)} is not valid TOML`;
}
