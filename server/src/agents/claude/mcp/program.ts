// The project's or plugin's own file that a server's command runs.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { MapNode } from '../../../syntax/tree';
import { child, isAbsolutePath } from '../../../workspace/paths';
import { type HookSetting, scriptProblems } from '../../shared/hooks/script-checks';
import { launchWords } from '../../shared/mcp-launch';
import { literalScripts } from '../hooks/command';

/** What a build writes is absent from a fresh clone, whether or not git ignores it. */
const BUILT = /(?:^|\/)(?:dist|build|out|target|bin\/(?:Debug|Release))\//;

/** (mcp-script-missing, mcp-program-not-executable, plugin-mcp-script-missing) */
export function programProblems(server: MapNode, file: ParsedFile, pluginRoot: string | undefined): Problem[] {
  const { root } = file.session;
  const words = launchWords(server);
  const setting: HookSetting = {
    file,
    projects: pluginRoot === undefined && file.path === child(root, '.mcp.json') ? [root] : [],
    folders: new Map([['CLAUDE_PLUGIN_ROOT', pluginRoot === undefined ? [] : [pluginRoot]]]),
    isGuard: false,
    loss: 'cannot start this server',
  };
  // A command with spaces has a finding of its own, and a path from the root is one machine's.
  return literalScripts(words)
    .filter(({ variable, rest }) => !/^@|\s/.test(rest) && !BUILT.test(rest) && (variable ?? !isAbsolutePath(rest)))
    .flatMap((script) => scriptProblems(setting, script))
    .map((problem) => ({ ...problem, rule: 'mcp-program-not-runnable' }));
}
