import { child } from '../../../workspace/paths';
import type { Concept } from '../../agent';
import { PLUGIN_KINDS } from './files';
import { OWN_MARKETPLACE } from './listings';
import { pluginItems, serverItems } from './setup';

export const pluginsConcept: Concept = {
  kinds: PLUGIN_KINDS,
  setup: (session) => [...pluginItems(session), ...serverItems(session)],
  personalFiles: ({ workspace }) => [child(workspace.host.home, OWN_MARKETPLACE)],
};
