import { anything, boolean, either, list, mapOf, record, tagged, text } from '../../../../schema/forms';
import type { Consequence, Fields, UnionSchema } from '../../../../schema/schema';
import { stringAt } from '../../../../syntax/tree';
import { lenient, SKIPS_ITEM } from '../consequences';
import { helper, needing, strings } from './common';

const inRepository: Fields = {
  ref: text('A branch, tag or commit.'),
  path: text('Where marketplace.json lies in the repository.'),
  sparsePaths: strings('The only folders to check out.'),
  skipLfs: boolean('No longer has any effect.', { deprecated: true }),
};

const marketplaceSource = tagged(
  { key: 'source', description: 'The kind of place.' },
  {
    github: needing({ repo: text('`owner/name`.') }, inRepository),
    git: needing({ url: text('The URL of the repository.') }, inRepository),
    url: needing(
      { url: text('The URL of marketplace.json.') },
      {
        headers: mapOf(text(), 'Headers for the request.', { secret: true }),
        headersHelper: helper('A command that prints headers, as JSON.'),
      },
    ),
    npm: needing(
      { package: text('The name of the package.') },
      { version: text('A version or a range.'), registry: text('The URL of the registry.') },
    ),
    file: needing({ path: text('The path of marketplace.json.') }),
    directory: needing({ path: text('The folder that holds .claude-plugin/marketplace.json.') }),
    'skills-dir': record({}),
    hostPattern: needing({ hostPattern: text('A regular expression for the host of a marketplace.') }),
    pathPattern: needing({ pathPattern: text('A regular expression for the path of a marketplace.') }),
    settings: needing(
      { name: text('The name of the marketplace.'), plugins: list(anything(), 'Its plugins.') },
      { owner: mapOf(anything(), 'Who keeps it.') },
    ),
  },
  'Where the marketplace comes from.',
);

/** An unknown kind of source costs `onUnknownKind`, and any other mistake only its entry (settings-marketplace-kind). */
export function marketplaceKeys(onUnknownKind: Consequence): Fields {
  const unknownKind = either(marketplaceSource.options, undefined, { onInvalid: onUnknownKind });
  const source: UnionSchema = {
    ...marketplaceSource,
    choose: (node) => marketplaceSource.choose?.(node) ?? (stringAt(node, 'source') ? unknownKind : undefined),
  };
  const entry = record(
    {
      source,
      autoUpdate: boolean('Updates it at the start of a session.'),
      installLocation: text('The folder that it is kept in.'),
      pluginDigests: mapOf(list(text()), 'Digests, by plugin.'),
    },
    undefined,
    { required: ['source'], onInvalid: SKIPS_ITEM, example: { source: { source: 'github', repo: '${1:owner/name}' } } },
  );
  return {
    extraKnownMarketplaces: lenient(mapOf(entry, 'Plugin marketplaces to offer, by name.')),
    additionalMarketplaces: lenient(mapOf(entry, 'Another name for `extraKnownMarketplaces`.')),
    strictKnownMarketplaces: list(marketplaceSource, 'The only marketplaces that may be added.'),
    allowedMarketplaces: list(marketplaceSource, 'Another name for `strictKnownMarketplaces`.'),
    blockedMarketplaces: list(marketplaceSource, 'Marketplaces that may not be added.'),
  };
}
