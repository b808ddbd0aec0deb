import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { type Session, sessionFor } from '../../../model/session';
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote } from '../../../model/wording';
import { text } from '../../../schema/forms';
import type { TextSchema } from '../../../schema/schema';
import { nodeAt, type StringNode } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { nameOf, parentOf } from '../../../workspace/paths';
import { changeFixes } from '../../shared/fixes';
import { claudeFrontmatter } from '../frontmatter';
import { commandsIn } from '../listing/folders';
import { locate, rootsOf } from '../locations';
import { enabledPlugins } from '../plugins/load';

const BUILT_IN_STYLES = ['default', 'Concise', 'Explanatory', 'Learning', 'Proactive'];

interface OutputStyle {
  /** What `outputStyle` selects it by. */
  readonly name: string;
  readonly path: string;
  readonly isPersonal: boolean;
}

/** A style goes by its file name only while it has no `name` (style-name-hides-file-name). */
export const outputStyles = memoize((session: Session): readonly OutputStyle[] => {
  const { workspace } = session;
  const stylesAt = (place: string, prefix: string, isPersonal: boolean): OutputStyle[] =>
    (workspace.isFolder(place)
      ? commandsIn(session, place).map(({ path }) => path)
      : place.endsWith('.md')
        ? [place]
        : []
    ).map((path) => {
      const given = nodeAt(claudeFrontmatter(workspace, path).document.root, 'name');
      const name = given?.kind === 'string' || given?.kind === 'number' ? String(given.value) : '';
      return { name: prefix + (name || stemOf(path)), path, isPersonal };
    });
  return [
    ...rootsOf(session, 'output-styles').flatMap(({ folder, scope }) => stylesAt(folder, '', scope !== 'project')),
    ...enabledPlugins(session).flatMap(({ name, outputStyles: { paths } }) =>
      paths.flatMap((place) => stylesAt(place, `${name}:`, false)),
    ),
  ];
});

function stemOf(path: string): string {
  return nameOf(path).slice(0, -'.md'.length);
}

/** The styles of a session that reads this settings file. */
function stylesFor({ session, path }: ParsedFile): readonly OutputStyle[] {
  const location = locate(session, path);
  const cwd = location?.scope === 'project' ? parentOf(location.folder) : session.cwd;
  return outputStyles(sessionFor(session.workspace, { ...session, cwd }));
}

export function outputStyleName(): TextSchema {
  return text('The output style: a built-in one, or the `name` of a file in `output-styles/`.', {
    default: 'default',
    check: checkName,
    suggest: (file) => [...BUILT_IN_STYLES, ...stylesFor(file).map(({ name }) => name)].map((label) => ({ label })),
    references: (node, file) =>
      stylesFor(file)
        .filter(({ name }) => name === node.value)
        .map(({ path }) => ({ span: node, path })),
  });
}

function checkName(node: StringNode, file: ParsedFile): Problem[] {
  const wanted = node.value;
  // (style-built-in-lower-case)
  if (wanted === '' || BUILT_IN_STYLES.some((name) => name.toLowerCase() === wanted.toLowerCase())) return [];
  const styles = stylesFor(file);
  if (styles.some(({ name }) => name === wanted)) return [];
  const byFile = styles.find(({ name, path }) => stemOf(path) === wanted || name.endsWith(`:${wanted}`));
  const meant = byFile?.name ?? nearMiss(wanted, [...BUILT_IN_STYLES, ...styles.map(({ name }) => name)]);
  // It may be a personal style, or an installed plugin's.
  if (meant === undefined && file.session.projectOnly) return [];
  const reason = byFile ? 'a style goes by its full "name", not by its file' : `none is called ${quote(wanted)}`;
  return [
    {
      rule: 'output-style-not-found',
      severity: 'warning',
      span: node,
      message: `Claude Code uses its default style: ${reason}.${didYouMean(meant)}`,
      fixes: changeFixes(file.document, node, meant),
    },
  ];
}
