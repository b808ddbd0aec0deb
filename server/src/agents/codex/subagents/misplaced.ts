// Agents in a format, or a folder, that Codex does not read (agent-markdown-file).
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { neverRead } from '../../shared/misplaced';
import { filesInAgentsFolder } from './files';
import { configFolderAbove } from './places';

const DEFINITION = /^(?:description|developer_instructions) ?[:=]|^ {0,4}"description" ?:/m;

export const wrongFormatKind: FileKind = {
  pattern: /\/agents\/.*\.(?:md|ya?ml|json|toml)$/i,
  claims: (session, path) => {
    const folder = configFolderAbove(session, path);
    return folder !== undefined && isDefinition(session, path) && !isSourceMaterial(session, folder, path);
  },
  check: (file) => {
    const isToml = /\.toml$/i.test(file.path);
    return isToml
      ? [neverRead(file, 'the extension must be ".toml" in lower case', file.path.replace(/toml$/i, 'toml'))]
      : [neverRead(file, 'an agent is a TOML file with "name", "description" and "developer_instructions"')];
  },
};

const WRONG_FOLDER = /\/(?:\.codex(?:\/agent|\/subagents)?|\.agents(?:\/agents)?)\/([^/]+\.toml)$/;

function rightPathOf(path: string): string {
  return path.replace(WRONG_FOLDER, '/.codex/agents/$1');
}

export const wrongFolderKind: FileKind = {
  pattern: WRONG_FOLDER,
  claims: ({ workspace }, path) => {
    // People keep the originals in .agents, and link or copy them.
    if (path.endsWith('config.toml') || (path.includes('/.agents/') && workspace.exists(rightPathOf(path))))
      return false;
    const text = workspace.text(path) ?? '';
    return /^name ?=/m.test(text) && /^developer_instructions ?=/m.test(text);
  },
  check: (file) => [neverRead(file, 'agents belong in .codex/agents', rightPathOf(file.path))],
};

/** Notes and READMEs have no frontmatter. */
function isDefinition({ workspace }: Session, path: string): boolean {
  const text = (workspace.text(path) ?? '').slice(0, 4000);
  return (!/\.md$/i.test(path) || /^\uFEFF?---/.test(text)) && DEFINITION.test(text);
}

/** An agent that does load may be made from the file, or be told to read it. */
function isSourceMaterial(session: Session, folder: string, path: string): boolean {
  const twin = child(parentOf(path), nameOf(path).replace(/\.\w+$/, '.toml'));
  const hasTwin = !/\.toml$/i.test(path) && session.workspace.isFile(twin);
  return hasTwin || namesMentioned(session, folder).has(nameOf(path));
}

const namesMentioned = memoize(({ workspace }: Session, folder): ReadonlySet<string> => {
  const readers = [
    child(folder, 'config.toml'),
    ...filesInAgentsFolder(workspace, folder).filter((path) => path.endsWith('.toml')),
  ];
  return new Set(
    readers.flatMap((path) => workspace.text(path)?.match(/(?<![\w.-])[\w.-]{1,255}\.(?:md|ya?ml|json)\b/g) ?? []),
  );
});
