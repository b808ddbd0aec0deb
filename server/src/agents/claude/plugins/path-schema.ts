// A malformed path fails the whole plugin; one that leads nowhere costs only its components.
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { text } from '../../../schema/forms';
import type { Place, TextSchema } from '../../../schema/schema';
import { writeValue } from '../../../syntax/edits';
import { replace } from '../../../syntax/span';
import type { StringNode } from '../../../syntax/tree';
import { below, isWithin, nameOf, parentOf, resolvePath } from '../../../workspace/paths';
import { changeFixes } from '../../shared/fixes';
import { violation } from '../../shared/mistakes';
import { type BaseOf, missingPath, pathTraits, relativePathFixes } from '../../shared/plugin-paths';
import { markdownFilesIn, skillFoldersIn } from './contents';

export interface PathKind {
  /** What is lost: "skills". */
  readonly noun: string;
  /** If only a file of this type will do. */
  readonly extension?: '.md' | '.json';
}

const BUNDLE = /\.(?:mcpb|dxt)$/;

export function pathSchema(baseOf: BaseOf, kind: PathKind): TextSchema {
  const offered = kind.noun === 'skills' ? undefined : kind.extension === '.json' ? /\.json$/ : /\.md$/;
  return text(undefined, {
    ...pathTraits(baseOf, offered),
    check: (node, file, place) => {
      const isBundle = kind.noun === 'MCP servers' && BUNDLE.test(node.value);
      if (isBundle && /^https?:\/\//.test(node.value)) return [];
      const base = baseOf(file, place);
      const problem =
        formProblem(node, file, place, base, isBundle ? { noun: kind.noun } : kind) ??
        (base === undefined ? undefined : targetProblem(node, file, base, kind));
      return problem ? [problem] : [];
    },
  });
}

function formProblem(
  node: StringNode,
  file: ParsedFile,
  place: Place,
  base: string | undefined,
  { noun, extension }: PathKind,
): Problem | undefined {
  const rule = 'plugin-path-malformed';
  // (plugin-agents-folder)
  if (extension && !node.value.endsWith(extension)) {
    const fixes = extension === '.md' && base !== undefined ? listFilesFixes(node, file, place, base) : [];
    const reason = `a path to ${noun} must name a ${extension} file${extension === '.md' ? ', not a folder' : ''}.`;
    return violation(file, place, { rule, reason, fixes });
  }
  if (node.value.startsWith('./') || (node.value === '.' && noun === 'skills')) return undefined;
  // (plugin-path-without-dot)
  const reason = `a path must start with "./", at the plugin's folder.`;
  return violation(file, place, { rule, reason, fixes: relativePathFixes(file, node, base) });
}

function listFilesFixes(node: StringNode, file: ParsedFile, { key }: Place, base: string): Fix[] {
  const folder = resolvePath(base, node.value);
  const files = isWithin(base, folder) ? markdownFilesIn(file.session.workspace, folder) : [];
  if (files.length === 0) return [];
  const written = writeValue(
    'json',
    files.map((path) => `./${below(base, path)}`),
  );
  return [{ title: "List the folder's files", edits: [replace(node, key ? written : written.slice(1, -1))] }];
}

function targetProblem(node: StringNode, file: ParsedFile, base: string, { noun }: PathKind): Problem | undefined {
  const { workspace } = file.session;
  const target = resolvePath(base, node.value);
  const effect = `Claude Code loads no ${noun} from this path`;
  const lost = (reason: string, fixes: readonly Fix[] = []): Problem => ({
    rule: 'plugin-path-not-found',
    severity: 'error',
    span: node,
    message: `${effect}: ${reason}.`,
    fixes,
  });
  if (!isWithin(base, target)) return lost("it leaves the plugin's folder");
  if (node.value.includes('\\') && workspace.host.platform !== 'win32')
    return lost('it holds a backslash', relativePathFixes(file, node, base));
  // (plugin-path-missing)
  if (!workspace.exists(target)) return missingPath(file, node, target, effect);
  // (plugin-command-not-markdown)
  if (noun === 'commands' && workspace.isFile(target) && !target.endsWith('.md'))
    return lost('a command is a ".md" file');
  if (noun !== 'skills') return undefined;
  if (workspace.isFile(target)) {
    const folder = `./${below(base, parentOf(target)) ?? ''}`;
    return lost(
      'it must name a folder, not a file',
      nameOf(target) === 'SKILL.md' ? changeFixes(file.document, node, folder) : [],
    );
  }
  if (skillFoldersIn(workspace, target).length > 0) return undefined;
  // The default folder loads all the same (plugin-skills-dot).
  const losesNothing = target === base && skillFoldersIn(workspace, resolvePath(base, 'skills')).length > 0;
  const reason = `there is no SKILL.md in ${quote(node.value)}, or one folder below it`;
  return {
    ...lost(reason),
    severity: losesNothing && !file.path.endsWith('/marketplace.json') ? 'information' : 'warning',
  };
}
