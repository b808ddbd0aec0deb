/** A longer command loses the folders of its paths, so that the script's name and the row's reason show. */
const MAX_WHOLE_COMMAND = 32;

/** Run together on one line, a script would read as something else: all of it as its opening comment. */
export function openingOf(command: string): string {
  const [first = '', ...rest] = command.trim().split(/\r?\n/);
  return rest.length > 0 ? `${first} …` : first;
}

export function shortCommand(command: string): string {
  const opening = openingOf(command);
  return opening.length > MAX_WHOLE_COMMAND ? opening.replace(/\S+/g, withoutFolders) : opening;
}

function withoutFolders(word: string): string {
  const name = word.slice(word.lastIndexOf('/') + 1).replace(/["']$/, '');
  const isScript = word.includes('/') && !word.includes('://') && /^[\w-]+\.\w+$/.test(name);
  return isScript ? `…/${name}` : word;
}
