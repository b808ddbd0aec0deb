import type { Row } from '../../../server/src/protocol';

type RowText = Pick<Row, 'label' | 'description'>;

const MAX_LABEL = 40;

/** A long command or path would push its description, which may say why it is inactive, out of sight. */
export function shortened({ label, description, icon, tone }: Omit<Row, 'id'>): RowText {
  if (!description) return { label };
  if (icon !== 'hook') return { label: cut(label, MAX_LABEL / 2), description };
  // A command is known by its script's name, or else by how it begins.
  return {
    label: cut(withoutFolders(label), MAX_LABEL - 1),
    description: tone === 'warning' ? withoutFolders(description) : description,
  };
}

function cut(label: string, keptAtStart: number): string {
  const characters = Array.from(label);
  const excess = characters.length - MAX_LABEL;
  return excess > 0 ? characters.toSpliced(keptAtStart, excess + 1, '…').join('') : label;
}

function withoutFolders(text: string): string {
  return text.replace(/\S+/g, (word) => {
    const name = word.slice(word.lastIndexOf('/') + 1).replace(/["']$/, '');
    const hasFolders = word.indexOf('/') < word.lastIndexOf('/') && !word.includes('://');
    return hasFolders && /^[\w-]+\.\w+$/.test(name) ? `…/${name}` : word;
  });
}
