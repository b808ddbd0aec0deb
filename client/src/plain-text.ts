// Names and descriptions come from users' files. These keep them text where VS Code would read markup.

/** For quick picks, CodeLenses and the status bar, which draw `$(name)` as an icon, and on one line. */
export function escapeIcons(text: string): string {
  return text
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' ')
    .replace(/(?<!\\)\$\((?=[a-z\d-]+(?:~[a-z]+)?\))/gi, '\\$(');
}

/** `MarkdownString.appendText` would also make every space unbreakable, and leave addresses as links. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/[\r\n]\s*/g, '  \n');
}

export function codeBlock(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}
