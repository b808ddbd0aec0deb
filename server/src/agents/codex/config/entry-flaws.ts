// What Codex refuses while it reads the merged tables. An agent's file is read in the same way, as a single layer.
import { displayPath, type Session } from '../../../model/session';
import { quote, series } from '../../../model/wording';
import { booleanAt, stringAt } from '../../../syntax/tree';
import { removalFixes } from '../../shared/fixes';
import { type Layer, mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { BUILT_IN_PROVIDERS, RESERVED_PROVIDERS } from './built-ins';
import type { Flaw } from './flaw';
import { keysOfOtherTransport } from './keys/mcp-server';
import { providerSchema } from './keys/providers';

export function entryFlaws(session: Session, layers: readonly Layer[]): Flaw[] {
  return [
    ...tablesIn(layers, 'mcp_servers').flatMap((server) => transportFlaws(session, layers, server)),
    ...tablesIn(layers, 'mcp_servers').flatMap((server) => oauthFlaws(layers, server)),
    ...tablesIn(layers, 'model_providers').flatMap((provider) => providerFlaws(layers, provider)),
    ...claudePermissionFlaws(layers),
    ...filterFlaws(layers),
    ...CHOICES.flatMap(({ keys, choices }) => choiceFlaws(layers, keys, choices)),
  ];
}

function tablesIn(layers: readonly Layer[], key: string): Setting[] {
  return [...mergedSettings(layers, key).values()].filter(({ value }) => value.kind === 'map');
}

/** (mcp-no-transport, mcp-command-and-url, mcp-http-with-env) */
function transportFlaws(session: Session, layers: readonly Layer[], server: Setting): Flaw[] {
  const name = server.key.value;
  const settings = mergedSettings(layers, 'mcp_servers', name);
  const chooser = settings.get('command') ?? settings.get('url');
  if (!chooser) {
    const reason = `the server ${quote(name)} has neither "command" nor "url"${settings.has('enabled') ? ', and it needs one even when disabled' : ''}.`;
    return [{ rule: 'mcp-transport-missing', layer: server.layer, span: server.key, reason, isHalf: true }];
  }
  return keysOfOtherTransport(chooser.key.value).flatMap((key) => {
    const stray = settings.get(key);
    if (!stray) return [];
    const flawOn = (own: Setting, other: Setting): Flaw => {
      const where = other.layer === own.layer ? '' : ` in ${displayPath(session, other.layer.path)}`;
      return {
        rule: 'mcp-transports-mixed',
        layer: own.layer,
        span: own.key,
        reason: `${quote(own.key.value)} does not go with this server's ${quote(other.key.value)}${where}. A server is either a program or a URL.`,
        fixes: own === stray ? removalFixes(own.layer.document, tableOf(own.layer, name), key) : [],
      };
    };
    return stray.layer === chooser.layer ? [flawOn(stray, chooser)] : [flawOn(stray, chooser), flawOn(chooser, stray)];
  });
}

function tableOf(layer: Layer, server: string): Setting['value'] | undefined {
  return mergedSettings([layer], 'mcp_servers').get(server)?.value;
}

function oauthFlaws(layers: readonly Layer[], { key }: Setting): Flaw[] {
  const oauth = mergedSettings(layers, 'mcp_servers', key.value, 'oauth');
  const isManaged = stringAt(strongestSetting(layers, 'mcp_servers', key.value, 'auth')?.value) === 'ema_auth';
  const lacking = (name: string, need: string): Flaw[] => {
    const setting = oauth.get(name);
    const reason = `${quote(name)} needs ${need}.`;
    return setting ? [{ rule: 'missing-key', layer: setting.layer, span: setting.key, reason, isHalf: true }] : [];
  };
  return [
    ...(oauth.has('client_id') ? [] : lacking('client_secret', 'a "client_id" beside it')),
    ...(isManaged ? [] : lacking('token_endpoint_auth_method', 'auth = "ema_auth" on its server')),
  ];
}

const NOT_WITH_AUTH_COMMAND = ['env_key', 'experimental_bearer_token', 'requires_openai_auth'];
const BEDROCK_KEYS = ['base_url', 'auth', 'http_headers', 'aws', 'wire_api'];

/** `false`, or an empty name, is as good as leaving the key out. */
function isSet({ key, value }: Setting): boolean {
  return booleanAt(value) !== false && !(key.value === 'name' && stringAt(value) === '');
}

/** (config-provider-bedrock-key) */
function bedrockFlaws(settings: ReadonlyMap<string, Setting>): Flaw[] {
  const reason = 'of this built-in provider, only "base_url", "auth", "http_headers" and "aws" can be changed.';
  return [...settings]
    .filter(
      ([name, setting]) => Object.hasOwn(providerSchema.fields, name) && !BEDROCK_KEYS.includes(name) && isSet(setting),
    )
    .map(([, { layer, key }]) => ({ rule: 'config-keys-conflict', layer, span: key, reason }));
}

function providerFlaws(layers: readonly Layer[], { key, layer }: Setting): Flaw[] {
  const id = key.value;
  const settings = mergedSettings(layers, 'model_providers', id);
  if (RESERVED_PROVIDERS.includes(id)) {
    const advice = id === 'openai' ? ', or set "openai_base_url"' : '';
    const reason = `${quote(id)} is a built-in provider, and cannot be defined again. Give yours another id${advice}.`;
    return [{ rule: 'config-name-reserved', layer, span: key, reason }];
  }
  if (BUILT_IN_PROVIDERS.includes(id)) return id.startsWith('amazon-bedrock') ? bedrockFlaws(settings) : [];
  const name = settings.get('name');
  if (!name || stringAt(name.value)?.trim() === '') {
    return [{ rule: 'missing-key', layer, span: key, reason: 'a provider needs a "name".', isHalf: true }];
  }
  const aws = settings.get('aws');
  if (aws) {
    const reason = '"aws" is for the built-in Amazon Bedrock providers only.';
    return [{ rule: 'config-keys-conflict', layer: aws.layer, span: aws.key, reason }];
  }
  return settings.has('auth') ? clashes(settings, 'auth', NOT_WITH_AUTH_COMMAND) : [];
}

/** (config-permissions-claude-style) */
function claudePermissionFlaws(layers: readonly Layer[]): Flaw[] {
  const reason =
    'each key of [permissions] is a profile, not a list of rules as in Claude Code. Rules for commands go in .codex/rules/*.rules.';
  return [...mergedSettings(layers, 'permissions').values()]
    .filter(({ value }) => value.kind === 'list')
    .map(({ layer, key }) => ({ rule: 'wrong-type', layer, span: key, reason }));
}

function filterFlaws(layers: readonly Layer[]): Flaw[] {
  return layers.flatMap((layer) => {
    const settings = mergedSettings([layer], 'shell_environment_policy');
    if (!settings.has('filters')) return [];
    return [...clashes(settings, 'filters', ['exclude', 'include_only']), ...repeatedFilterFlaws(layer)];
  });
}

function repeatedFilterFlaws(layer: Layer): Flaw[] {
  const filters = [...mergedSettings([layer], 'shell_environment_policy', 'filters')];
  const lastOfEach = new Map(filters.map(([pattern, setting]) => [pattern.toLowerCase(), setting]));
  const reason = 'this pattern is given again in another case, and case does not count here.';
  return filters
    .filter(([pattern, setting]) => lastOfEach.get(pattern.toLowerCase()) !== setting)
    .map(([, { key }]) => ({ rule: 'duplicate-key', layer, span: key, reason }));
}

const COLLECTORS = ['otlp-http', 'otlp-grpc'];
const CHOICES = [
  { keys: ['approval_policy'], choices: ['granular'] },
  ...['exporter', 'trace_exporter', 'metrics_exporter'].map((key) => ({ keys: ['otel', key], choices: COLLECTORS })),
];

/** Written as a table, these values hold exactly one key, which names the choice. */
function choiceFlaws(layers: readonly Layer[], keys: readonly string[], choices: readonly string[]): Flaw[] {
  const table = strongestSetting(layers, ...keys);
  if (table?.value.kind !== 'map') return [];
  const given = [...mergedSettings(layers, ...keys).values()];
  const stray = given.find(({ key }) => !choices.includes(key.value)) ?? given[1];
  if (given.length > 0 && !stray) return [];
  const { layer, key } = stray ?? table;
  const reason = `${quote(table.key.value)} is text, or a table whose only key is ${series(choices.map(quote), 'or')}.`;
  return [{ rule: 'invalid-value', layer, span: key, reason }];
}

export function clashes(settings: ReadonlyMap<string, Setting>, present: string, others: readonly string[]): Flaw[] {
  return others.flatMap((other) => {
    const setting = settings.get(other);
    const reason = `${quote(other)} cannot be set together with ${quote(present)}.`;
    return setting && isSet(setting)
      ? [{ rule: 'config-keys-conflict', layer: setting.layer, span: setting.key, reason }]
      : [];
  });
}
