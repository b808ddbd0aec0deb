import { stringAt } from '../../../syntax/tree';
import type { Concept } from '../../agent';
import { setupItem } from '../../shared/setup-items';
import { partsOf } from './contents';
import { PLUGIN_KINDS } from './files';
import { pluginRecords } from './load';

export const pluginsConcept: Concept = {
  kinds: PLUGIN_KINDS,
  setup: (session) =>
    pluginRecords(session).map(({ plugin, ...record }) => {
      const [name = '', marketplace] = record.id.split('@');
      const origin = marketplace === 'inline' ? '--plugin-dir' : marketplace;
      return {
        ...setupItem('plugin', { ...record, name: plugin?.name ?? name }),
        detail: [stringAt(plugin?.manifest?.node, 'version'), origin && `from ${origin}`].filter(Boolean).join(' '),
        parts: plugin && partsOf(session, plugin),
      };
    }),
};
