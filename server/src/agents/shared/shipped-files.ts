// Files that a repository keeps for use somewhere else.
import type { Session } from '../../model/session';
import { below, isWithin, nameOf, parentOf } from '../../workspace/paths';

const DOTFILES = /dot-?files?|^\.?dots$/i;
const HOME_FILE = /^\.(?:zshrc|zshenv|bashrc|bash_profile|gitconfig|vimrc|tmux\.conf)$/;
const LINKED_PACKAGE = /^(?:home|claude(?:-code)?|codex)$/i;

/** Whether a `.claude` or `.codex` folder in the project is a personal one, kept there to be linked into the home folder. */
export function isKeptForHome({ workspace, root }: Session, agentFolder: string): boolean {
  const owner = parentOf(agentFolder);
  if (!isWithin(root, owner)) return false;
  const names = workspace.list(owner).map(({ name }) => name);
  if (names.some((name) => HOME_FILE.test(name))) return true;
  // Beside packages for other programs, the folder at the root is the repository's own.
  if (owner === root) return false;
  const holdsOnlyDotFiles = names.every((name) => /^(?:\.|readme)/i.test(name));
  return DOTFILES.test(nameOf(root)) || (LINKED_PACKAGE.test(nameOf(owner)) && holdsOnlyDotFiles);
}

/** Whether a file lies among those that a program copies into other projects. */
export function isAmongTemplates({ cwd }: Session, path: string): boolean {
  return /(?:^|\/)[._]?templates?\//i.test(below(cwd, path) ?? '');
}
