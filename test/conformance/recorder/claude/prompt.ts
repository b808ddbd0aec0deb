// Finds instruction files and listings in the messages that Claude Code sends.
import { type Digest, digest } from '../reducing';
import type { Content, Request } from './turn';

export interface SentFile {
  readonly path: string;
  readonly when: string;
  readonly text: Digest;
  readonly truncated?: true;
}

export function textsOf(messages: Request['messages']): string[] {
  const texts = (content: Content = []): string[] =>
    typeof content === 'string' ? [content] : content.flatMap((block) => block.text ?? texts(block.content));
  return messages.flatMap(({ content }) => texts(content));
}

/** Files come in reminders, except that a nested AGENTS.md comes as the output of a built-in hook. */
const BLOCK =
  /(?:<system-reminder>\n)?(?:tool\.call|prompt\.mention) hook additional context: (Contents of [\s\S]*?)(?:\n<\/system-reminder>|\n\nNew skills discovered in |\n\nThe following skills are |\n\n<total_tokens>|$)|<system-reminder>\n([\s\S]*?)\n<\/system-reminder>/g;
const FILE_HEADING = /(?:^|\n)Contents of ([/<][^\n]*?)(?: \(([^\n()]*)\))?:\n\n/;

export function instructionsIn(text: string, when: string): SentFile[] {
  return [...text.matchAll(BLOCK)].flatMap(([, hook, reminder = '']) => {
    const parts = (hook ?? reminder).split(FILE_HEADING);
    const found: SentFile[] = [];
    for (let i = 1; i < parts.length; i += 3) {
      const [path = '', label = '', body = ''] = parts.slice(i, i + 3);
      found.push({
        path,
        when,
        ...(label.includes('auto-memory') ? unquote(body.trim()) : { text: digest(body.trim()) }),
      });
    }
    return found;
  });
}

/** MEMORY.md arrives quoted, after a note and, when it was cut, before a warning. */
function unquote(quoted: string): Pick<SentFile, 'text' | 'truncated'> {
  const [text = '', warning] = quoted
    .replace(/^.*\n\n/, '')
    .replace(/^> ?/gm, '')
    .split(/\n\nWARNING: MEMORY\.md is /);
  return { text: digest(text), ...(warning ? { truncated: true } : {}) };
}

/** A skill is always one item, though its name may hold spaces. */
export function skillsIn(text: string): string[] {
  return listAfter('The following skills are available for use with the Skill tool:', '\n- ', text);
}

/** A subagent's description may hold a list of its own. */
export function subagentsIn(text: string): string[] {
  return listAfter('Available agent types for the Agent tool:', /\n- (?=[^\s:]+(?::[^\s:]+)*(?:: |\n|$))/, text);
}

const LIST_END = /\n\n(Today's date|When you launch multiple|<total_tokens>|tool\.call hook)|\n<\/system-reminder>/;

function listAfter(heading: string, bullet: string | RegExp, text: string): string[] {
  const start = text.indexOf(heading);
  if (start < 0) return [];
  const body = text.slice(start + heading.length).trimStart();
  const end = body.search(LIST_END);
  return `\n${end < 0 ? body : body.slice(0, end)}`.split(bullet).slice(1);
}
