// A plugin's hooks/hooks.json, or a file that its manifest names.
import { IGNORES_KEY } from '../../../schema/consequences';
import { faultsOf, spanOfPlace } from '../../../schema/faults';
import { anything, either, record, text } from '../../../schema/forms';
import type { Consequence, Schema } from '../../../schema/schema';
import { BOM } from '../../../syntax/span';
import { type Document, entryOf, itemsOf, type MapNode, nodeAt } from '../../../syntax/tree';
import { eventsIn } from '../../shared/hooks/shapes';
import { costing } from '../../shared/mistakes';
import { CLAUDE_EVENTS } from './events';
import { IGNORES_EVENT, lossOfPlugin, VOIDS_HOST } from './hosts';
import { modulesSchema } from './modules';
import { hooksSchema, withStrayHooks } from './schema';
import { guardWithin, strayGuards } from './strays';

/** The rest of the plugin still loads, unless the file holds a guard (plugin-hooks-syntax, plugin-hooks-bad-description). */
const DROPS_FILE: Consequence = {
  severity: 'error',
  effect: (file) => (holdsGuard(file.document) ? lossOfPlugin(file) : 'Claude Code loads no hook from this file'),
};

export function holdsGuard({ problem, root }: Document): boolean {
  return !problem && root !== undefined && guardWithin(root) !== undefined;
}

export function pluginFileSchema(): Schema {
  const root = record(
    {
      $schema: anything('For editors. Claude Code ignores it.'),
      description: text('What these hooks are for.'),
      hooks: hooksSchema('plugin'),
      modules: modulesSchema(),
    },
    "A plugin's hooks, inside a `hooks` object.",
    {
      onInvalid: DROPS_FILE,
      onUnknownKey: IGNORES_KEY,
      guarded: true,
      check: (node, file, place) => {
        if (hasContent(node) || eventsIn(CLAUDE_EVENTS, node).length + strayGuards(node).length > 0) return [];
        const span = spanOfPlace(place, file.document);
        return [costing(DROPS_FILE, { rule: 'missing-key', span, reason: '"hooks" is missing.' }, file, place)];
      },
    },
  );
  const usual = withStrayHooks(root, 'plugin', (node) => (hasContent(node) ? IGNORES_EVENT : DROPS_FILE));
  return either([usual], root.description, {
    choose: (node) =>
      node.kind === 'list' && node.items.length > 0 ? { ...root, onInvalid: VOIDS_HOST.plugin } : usual,
  });
}

function hasContent(root: MapNode): boolean {
  return entryOf(root, 'hooks') !== undefined || itemsOf(nodeAt(root, 'modules')).length > 0;
}

export function isDroppedPluginFile(document: Document): boolean {
  return (
    document.problem !== undefined ||
    document.text.startsWith(BOM) ||
    faultsOf(pluginFileSchema(), document).some(({ consequence }) => consequence === DROPS_FILE)
  );
}
