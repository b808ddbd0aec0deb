import { DEPRECATED_FEATURES, FEATURE_STAGES } from '../../../../server/src/agents/codex/config/keys/feature-stages';
import { configSchema } from '../../../../server/src/agents/codex/config/schema';
import { CODEX_EVENTS } from '../../../../server/src/agents/codex/hooks/events';
import { BUILT_IN_SKILLS } from '../../../../server/src/agents/codex/listing/built-ins';
import { DEFAULT_MODEL, MODELS } from '../../../../server/src/agents/codex/listing/models';
import { dottedKeys, keySides, type List, named, type Sides } from '../lists';
import { askProgram, outputOf, runSealed, type Sandbox } from '../sandbox';
import { featureStagesIn, hookEventsIn, keysIn } from './printed-lists';
import { listingOf } from './summary';
import { captureTurn, type Request } from './turn';

interface Catalog {
  readonly models: readonly { slug: string; context_window: number; max_context_window: number; visibility: string }[];
}

const CONFIG = '/home/user/.codex/config.toml';
const EMPTY = { files: {} };

export function codexLists(sandbox: Sandbox): List[] {
  const withDescriptions = '[features]\nomit_skill_descriptions = false\n';
  const [request] = captureTurn(sandbox, { files: { [CONFIG]: withDescriptions } }).requests;
  return [
    { title: 'Configuration keys', source: 'config/keys/', read: () => configSides(sandbox) },
    { title: 'Features', source: 'config/keys/feature-stages.ts', read: () => featureSides(sandbox) },
    { title: 'Hook events', source: 'hooks/events.ts', read: () => eventSides(sandbox) },
    { title: 'Models', source: 'listing/models.ts', read: () => modelSides(sandbox, request) },
    { title: 'Listed built-in skills', source: 'listing/built-ins.ts', read: () => skillSides(request) },
  ];
}

function configSides(sandbox: Sandbox): Sides {
  // Features and hook events have lists of their own.
  const isCompared = (key: string): boolean => !/^(features|hooks)\./.test(key);
  const ours = dottedKeys(configSchema('user')).filter(isCompared);
  const tables = new Set(ours.flatMap((key) => /^(\w+)\./.exec(key)?.[1] ?? []));
  const theirs = askProgram<unknown[]>(sandbox, EMPTY, 'codex-config', [...tables]).flatMap(keysIn);
  return keySides(ours, theirs.filter(isCompared), (key) => readsKey(sandbox, key));
}

/** A key that Codex knows gives no error here, or one about its type (config-unknown-key-strict). */
function readsKey(sandbox: Sandbox, key: string): boolean {
  const launch = { files: { [CONFIG]: `${key} = 0\n` } };
  const { stderr } = runSealed(sandbox, launch, ['codex', 'app-server', '--strict-config']);
  if (stderr.includes('--strict-config')) throw new Error('this version has no --strict-config');
  return !/unknown (configuration )?field/.test(stderr);
}

function featureSides(sandbox: Sandbox): Sides {
  const stages = Object.entries({ ...FEATURE_STAGES, deprecated: Object.keys(DEPRECATED_FEATURES) });
  return {
    ours: new Map(stages.flatMap(([stage, names]) => names.map((name) => [name, stage]))),
    theirs: featureStagesIn(outputOf(sandbox, EMPTY, ['codex', 'features', 'list'])),
    // Old names still work, but are not listed.
    stillHas: (name) => runSealed(sandbox, EMPTY, ['codex', '--enable', name, 'features', 'list']).status === 0,
  };
}

function eventSides(sandbox: Sandbox): Sides {
  const script = 'codex app-server generate-json-schema --experimental --out . && cat v2/HooksListResponse.json';
  const schema = outputOf(sandbox, EMPTY, ['sh', '-c', script]);
  return { ours: named(CODEX_EVENTS.events.keys()), theirs: named(hookEventsIn(schema)) };
}

function modelSides(sandbox: Sandbox, request: Request | undefined): Sides {
  const { models } = JSON.parse(outputOf(sandbox, EMPTY, ['codex', 'debug', 'models'])) as Catalog;
  const item = (name: string, window: number, most: number, hidden = false): [string, string] => [
    name,
    `window ${window} of ${most}${hidden ? ', hidden' : ''}`,
  ];
  return {
    ours: new Map([
      ...MODELS.map(({ name, window, maxWindow, hidden }) => item(name, window, maxWindow, hidden)),
      ['the default', DEFAULT_MODEL],
    ]),
    theirs: new Map([
      ...models.map((each) =>
        item(each.slug, each.context_window, each.max_context_window, each.visibility !== 'list'),
      ),
      ['the default', request?.model ?? 'unknown'],
    ]),
  };
}

function skillSides(request: Request | undefined): Sides {
  const entries = request ? listingOf(request).builtIn : [];
  return {
    ours: new Map(BUILT_IN_SKILLS.map(({ name, descriptionLength }) => [name, `length ${descriptionLength}`])),
    theirs: new Map(
      entries.map((entry) => {
        const [, name = entry, description = ''] = /^(.+?): (.*) \(file: /.exec(entry) ?? [];
        return [name, `length ${description.length}`];
      }),
    ),
  };
}
