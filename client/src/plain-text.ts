// Names and descriptions come from users' files. These keep them text where VS Code would read markup.

/**
 * For labels, where VS Code draws `$(name)` as an icon, and on one line. An invisible word joiner breaks the pattern:
 * a backslash would show where the same label is drawn without icons, as a symbol is in the outline.
 */
export function escapeIcons(text: string): string {
  return text
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' ')
    .replace(/\$(?=\([a-z\d-]+(?:~[a-z]+)?\))/gi, '$&\u2060');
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
