// What `codex app-server` says that it has loaded. Recordings hold the printed JSON, so the order of fields is fixed.
import { execFileSync } from 'node:child_process';
import { isMap } from '../reducing';
import type { Call } from './app-server';
import { compact, isEmpty, normalized } from './compact';
import { programOf } from './plumbing';

interface Marketplaces {
  marketplaces: { path: string; plugins: { id: string; name: string }[] }[];
  marketplaceLoadErrors: unknown[];
}

interface Plugin {
  plugin: { summary?: { localVersion?: string; interface?: object | null } };
}

interface Config {
  config: Record<string, unknown>;
  layers: { disabledReason?: string }[];
}

interface Hooks {
  data: { hooks: Record<string, unknown>[]; warnings: string[]; errors: { message: string }[] }[];
}

interface Skill {
  name: string;
  description: string;
  scope: string;
  enabled: boolean;
  interface?: object | null;
  dependencies?: unknown;
}

const cwd = process.cwd();

export async function listPlugins(call: Call, install: boolean): Promise<object> {
  const { marketplaces = [], marketplaceLoadErrors } = await call<Marketplaces>('plugin/list', { cwds: [cwd] });
  const plugins: object[] = [];
  for (const { path: marketplacePath, plugins: offered } of marketplaces) {
    for (const { id, name: pluginName } of offered) {
      const target = { marketplacePath, pluginName };
      const installError = install ? (await call('plugin/install', target)).error : undefined;
      const { plugin, error } = await call<Plugin>('plugin/read', target);
      const { localVersion: version, interface: look } = plugin?.summary ?? {};
      plugins.push(compact({ id, error: installError ?? error, version, interface: compact(look ?? {}) }));
    }
  }
  return { plugins, marketplaceErrors: marketplaceLoadErrors };
}

export async function listLoaded(
  call: Call,
  configKeys: readonly string[],
  showsTrust: boolean | undefined,
): Promise<{ hookWarnings: string[]; [field: string]: unknown }> {
  const { config = {}, layers = [] } = await call<Config>('config/read', { cwd, includeLayers: true });
  const [hooks] = (await call<Hooks>('hooks/list', { cwds: [cwd] })).data ?? [];
  const [skills] =
    (await call<{ data: { skills: Skill[]; errors: unknown[] }[] }>('skills/list', { cwds: [cwd] })).data ?? [];
  if (!hooks || !skills) throw new Error('codex app-server lists no hooks or no skills');
  const lookUp = (key: string): unknown =>
    key
      .split('.')
      .reduce<unknown>(
        (value, part) => (isMap(value) || Array.isArray(value) ? Reflect.get(value, part) : undefined),
        config,
      );
  return {
    config: Object.fromEntries(configKeys.map((key) => [key, normalized(lookUp(key) ?? null)])),
    disabledLayers: layers.flatMap(({ disabledReason }) => disabledReason ?? []),
    hooks: hooks.hooks.map((hook) =>
      compact({
        event: hook.eventName,
        matcher: hook.matcher,
        type: hook.handlerType,
        timeout: hook.timeoutSec,
        source: hook.source,
        async: hook.async || null,
        disabled: !hook.enabled || null,
        trust: showsTrust ? hook.trustStatus : null,
      }),
    ),
    hookWarnings: [...hooks.warnings, ...hooks.errors.map(({ message }) => message)],
    skills: skills.skills.filter(({ scope }) => scope !== 'system').map(describeSkill),
    skillErrors: skills.errors,
    mcpServers: isEmpty(config.mcp_servers) && isEmpty(config.plugins) ? [] : listServers(),
  };
}

function describeSkill({ name, description, enabled, interface: look, dependencies }: Skill): object {
  const disabled = !enabled || null;
  return compact({
    name,
    description: description.slice(0, 200),
    disabled,
    interface: compact(look ?? {}),
    dependencies,
  });
}

function listServers(): object[] {
  const printed = execFileSync(programOf('codex'), ['mcp', 'list', '--json'], { stdio: 'pipe', encoding: 'utf8' });
  const servers = JSON.parse(printed) as { name: string; enabled: boolean; transport: { type: string } }[];
  return servers.map(({ name, enabled, transport }) =>
    compact({ name, disabled: !enabled || null, type: transport.type }),
  );
}
