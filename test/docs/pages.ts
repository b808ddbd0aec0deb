import { readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';

const markdown = new Marked();

export const MANUAL = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
export const PAGES = [...MANUAL, 'CONTRIBUTING.md', 'CHANGELOG.md', 'examples/README.md', 'test/conformance/README.md'];

export const textOf = (page) => readFileSync(page, 'utf8');

/** The page's Markdown tokens of these types, at any depth. */
export function tokensOf(page, ...types: string[]) {
  const all = [];
  void markdown.walkTokens(markdown.lexer(textOf(page)), (token) => void all.push(token));
  return all.filter(({ type }) => types.includes(type));
}

export function blocksOf(page, language) {
  return tokensOf(page, 'code').flatMap(({ lang, text }) => (lang === language ? text : []));
}
