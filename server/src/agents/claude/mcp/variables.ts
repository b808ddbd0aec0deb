// Claude Code expands ${NAME} and ${NAME:-default}, and nothing else (mcp-variables, mcp-foreign-variables).
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import type { Place } from '../../../schema/schema';
import { replace, type Span } from '../../../syntax/span';
import { nodeAt, spanInString, stringsAt, type StringNode } from '../../../syntax/tree';
import { runsThroughShell } from '../../shared/mcp-launch';
import { pluginRootOf, pluginsAt } from '../plugins/root';
import { isPluginFile } from './places';

const VARIABLE = /\$\{[^${}]{1,200}\}|(?<=^|[\s=:/])\$[A-Z_][A-Z0-9_]+(?=$|[\s:/])|^~(?=\/|$)/g;
const PROJECT_FOLDER = '${CLAUDE_PROJECT_DIR:-.}';

interface Leftover {
  /** Follows the colon, and ends the sentence. */
  readonly reason: string;
  readonly instead?: string;
  /** It is well formed, so the environment could supply it. */
  readonly couldBeSet?: boolean;
}

/** A `check` for each string of a server that is expanded. */
export function checkVariables(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  const isCommand = place.key?.value === 'command' && !place.policy.secret;
  const server = place.parent?.parent?.node;
  const isArgument = place.key === undefined;
  return [...node.value.matchAll(VARIABLE)].flatMap(({ 0: written, index }): Problem[] => {
    const span = spanInString(file.text, node, index, index + written.length);
    const option = /^\$\{user_config\.(\w+)\}$/.exec(written)?.[1];
    if (option !== undefined && isPluginFile(file)) return checkOption(option, span, file);
    const leftover = leftoverOf(written, isPluginFile(file));
    if (!leftover) return [];
    const isShellSyntax = !/^\$\{(?:env:|input:|workspace|userHome)/.test(written);
    if (isArgument && isShellSyntax && runsThroughShell(server)) return [];
    // The reference filesystem server expands it by itself.
    if (written === '~' && stringsAt(server, 'args').some(({ value }) => value.includes('server-filesystem')))
      return [];
    const { reason, instead, couldBeSet } = leftover;
    // A default value may be a secret, so the title does not repeat it.
    const title = 'Use the form that Claude Code expands';
    const isExact = file.text.slice(span.start, span.end) === written;
    const fixes: Fix[] = instead !== undefined && isExact ? [{ title, edits: [replace(span, instead)] }] : [];
    const effect = isCommand ? 'Claude Code cannot find this program' : 'Claude Code passes this on as written';
    const severity = isCommand && !couldBeSet ? 'error' : 'warning';
    return [{ rule: 'mcp-variable-not-expanded', severity, span, message: `${effect}: ${reason}`, fixes }];
  });
}

function leftoverOf(written: string, inPlugin: boolean): Leftover | undefined {
  if (written === '~') return { reason: 'it does not expand "~". Write ${HOME}.', instead: '${HOME}' };
  if (!written.startsWith('${'))
    return { reason: 'it expands a variable only in braces, as in ${NAME}.', instead: `\${${written.slice(1)}}` };
  const inner = written.slice(2, -1);
  const project = inPlugin ? '${CLAUDE_PROJECT_DIR}' : PROJECT_FOLDER;
  if (/^workspace(?:Folder|Root)$/.test(inner))
    return { reason: `this is an editor's variable. Write ${project}.`, instead: project, couldBeSet: true };
  if (inner === 'userHome')
    return { reason: "this is an editor's variable. Write ${HOME}.", instead: '${HOME}', couldBeSet: true };
  if (inner === 'CLAUDE_PROJECT_DIR' && !inPlugin) {
    const reason = `it sets CLAUDE_PROJECT_DIR only for plugins' servers. Write ${PROJECT_FOLDER}.`;
    return { reason, instead: PROJECT_FOLDER, couldBeSet: true };
  }
  if (/^CLAUDE_PLUGIN_(?:ROOT|DATA)$/.test(inner) && !inPlugin)
    return { reason: `it sets ${inner} only for plugins' servers.`, couldBeSet: true };
  if (/^PLUGIN_(?:ROOT|DATA)$/.test(inner) && inPlugin)
    return { reason: `its name for this is CLAUDE_${inner}.`, instead: `\${CLAUDE_${inner}}`, couldBeSet: true };
  if (/^\w+(?::-|$)/.test(inner)) return undefined;
  const repaired = inner.replace(/^env:(?=\w+$)/, '').replace(/^(?!input:)(\w+)-/, '$1:-');
  const instead = repaired === inner ? undefined : `\${${repaired}}`;
  return { reason: 'it expands only ${NAME} and ${NAME:-default}.', instead };
}

/** (plugin-mcp-variables) */
function checkOption(option: string, span: Span, { session, path }: ParsedFile): Problem[] {
  const root = pluginRootOf(session, path);
  const declarations = (root === undefined ? [] : pluginsAt(session, root)).flatMap(({ manifest, listing }) =>
    [manifest, listing].filter((declaration) => declaration !== undefined),
  );
  const mayDeclare = declarations.some(
    ({ node, document }) => document.problem ?? nodeAt(node, 'userConfig', option) ?? nodeAt(node, 'channels'),
  );
  if (mayDeclare || declarations.length === 0 || path.endsWith('/marketplace.json')) return [];
  const message = `Claude Code does not start this server: the plugin's "userConfig" has no option ${quote(option)}.`;
  return [{ rule: 'mcp-variable-not-expanded', severity: 'error', span, message }];
}
