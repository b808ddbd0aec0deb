// A plugin's MCP servers: the keys of config.toml, in JSON. A bad server is dropped alone (plugin-mcp-servers).
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { OWN_KEY } from '../../../schema/consequences';
import { anything, either, list, mapOf, record, text } from '../../../schema/forms';
import type { Consequence, MapSchema, Place, Schema, TextSchema } from '../../../schema/schema';
import { entriesOf, type MapNode, nodeAt, spanInString, stringAt, type StringNode } from '../../../syntax/tree';
import { once } from '../../../workspace/memo';
import { clearCredentialCheck } from '../../shared/credentials';
import { checkBareCommand, strandedPaths } from '../../shared/mcp-launch';
import { misnamedWrapper } from '../../shared/mcp-wrapper';
import { violation, type Mistake } from '../../shared/mistakes';
import { keysOfOtherTransport, mcpServerSchema } from '../config/keys/mcp-server';
import { variableProblems } from '../config/mcp-launch';
import { isLaunchableName, NAME_REQUIREMENT } from '../config/servers';
import { checkParsable } from '../strict-json';
import { pluginRootOf } from './root';

export const SERVER_DROPPED: Consequence = { severity: 'error', effect: 'Codex drops this server' };
const FILE_DROPPED: Consequence = { severity: 'error', effect: 'Codex loads none of these servers' };
const FROM_PLUGIN = 'Set "cwd": "." and write paths from the plugin\'s folder.';

const checkCredential = clearCredentialCheck(
  'Name a variable in "env_vars", "env_http_headers" or "bearer_token_env_var".',
);

/** (plugin-mcp-json-root-variable) */
function checkVariables(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  const match = /\$\{(?:CLAUDE_|CODEX_)?PLUGIN_(?:ROOT|DATA)\}/.exec(node.value);
  if (!match) return variableProblems(node, file, place);
  const isNeededToStart = !place.policy.secret && ['command', 'cwd'].includes(place.key?.value ?? '');
  const effect = isNeededToStart ? 'Codex cannot start this server' : 'Codex passes this on as written';
  return [
    {
      rule: 'mcp-variable-not-expanded',
      severity: isNeededToStart ? 'error' : 'warning',
      span: spanInString(file.text, node, match.index, match.index + match[0].length),
      message: `${effect}: it expands no variables for a plugin's servers. ${FROM_PLUGIN}`,
    },
  ];
}

function literal(description?: string, check?: TextSchema['check']): TextSchema {
  return text(description, {
    check: (...found) => [...(check?.(...found) ?? []), ...checkVariables(...found), ...checkCredential(...found)],
  });
}

export const serverSchema = once((): MapSchema => {
  const { fields, foreignKeys, ...traits } = mcpServerSchema(SERVER_DROPPED);
  const foreign = Object.fromEntries(Object.entries(foreignKeys ?? {}).filter(([key]) => key !== 'type'));
  const about = (key: string): string | undefined => fields[key]?.description;
  return {
    ...traits,
    fields: {
      ...fields,
      type: anything('Codex ignores it: `command` or `url` alone chooses the transport.'),
      command: literal(about('command'), checkBareCommand),
      args: list(literal(), about('args')),
      env: mapOf(literal(), about('env'), { secret: true }),
      cwd: literal(
        "The folder in which the server starts, from the plugin's. Left out, it starts in the user's project.",
      ),
      url: literal(about('url')),
      http_headers: mapOf(literal(), about('http_headers'), { secret: true }),
      // Claude Code's spellings pass too.
      oauth: mapOf(anything(), about('oauth'), { secret: true }),
    },
    foreignKeys: { ...foreign, disabled: { reason: 'a server is switched off with "enabled": false' } },
    onUnknownKey: OWN_KEY,
    allowsNull: true,
    check: checkServer,
  };
});

/** `name` is the server's key. */
export function transportMistake(server: MapNode, name: StringNode): Mistake | undefined {
  const given = entriesOf(server).filter(({ value }) => value.kind !== 'null');
  const chosen = ['command', 'url'].find((key) => given.some((entry) => entry.key.value === key));
  if (chosen === undefined)
    return { rule: 'mcp-transport-missing', span: name, reason: 'it needs a "command" or a "url".' };
  const others = keysOfOtherTransport(chosen);
  const stray = given.find(({ key }) => others.includes(key.value));
  return (
    stray && {
      rule: 'mcp-transports-mixed',
      span: stray.key,
      reason: `${quote(stray.key.value)} does not go with "${chosen}".`,
    }
  );
}

function checkServer(server: MapNode, file: ParsedFile, place: Place): Problem[] {
  const { key } = place;
  const mistake = key && transportMistake(server, key);
  if (mistake) return [violation(file, place, mistake)];
  if (key && !isLaunchableName(key.value)) {
    const message = `Codex never launches this server: ${NAME_REQUIREMENT}`;
    return [{ rule: 'mcp-name-invalid', severity: 'error', span: key, message }];
  }
  const type = nodeAt(server, 'type');
  if (type && stringAt(type) === 'sse') {
    const message = 'Codex connects to this server by streamable HTTP: it has no SSE transport.';
    return [{ rule: 'invalid-value', severity: 'warning', span: type, message }];
  }
  return nodeAt(server, 'cwd') ? [] : strandedPaths(server, file, pluginRootOf(file.session, file.path), FROM_PLUGIN);
}

/** With or without the wrapper, in a file or in the manifest (plugin-mcp-json-flat). */
export function serversSchema(): Schema {
  const servers = mapOf(serverSchema(), 'MCP servers by name.');
  // Codex takes it for a bad server, which costs nothing (plugin-mcp-flat-schema).
  const bare = { ...servers, fields: { $schema: anything('For editors only.', { deprecated: true }) } };
  const wrapped = record({ mcpServers: servers }, undefined, { onUnknownKey: OWN_KEY });
  return either([wrapped], undefined, {
    choose: (node) =>
      entriesOf(node).length === 0 || nodeAt(node, 'mcpServers') ? undefined : (misnamedWrapper(node) ?? bare),
    guarded: true,
  });
}

export function serversFileSchema(): Schema {
  return either([serversSchema()], undefined, { check: checkParsable, onInvalid: FILE_DROPPED, guarded: true });
}
