import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { COMMANDS } from '../../server/src/cli/run';
import { PAGES, textOf, tokensOf } from './pages';

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page) {
  const slugs = tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchors = new Map();
  const broken = tokensOf(page, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [path, anchor] = href.split('#').map(decodeURIComponent);
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(target)) return true;
      if (anchor === undefined) return false;
      if (!anchors.has(target)) anchors.set(target, anchorsOf(target));
      return !anchors.get(target).includes(anchor);
    });
  expect(broken).toEqual([]);
});

test('every npm script that the docs name exists', () => {
  // The rule reference quotes users' own projects.
  const named = PAGES.filter((page) => page !== 'docs/rules.md').flatMap((page) =>
    [...textOf(page).matchAll(/\bnpm\s+run\s+([\w:-]*\w)/g)].map(([, script]) => script),
  );
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(named));
  expect(named).toContain('package');
});

test.each(COMMANDS)('the command line reference has each flag of $name', ({ name, flags }) => {
  const sections = textOf('docs/command-line.md').split(/^## /m);
  const headings = [`\`loadout ${name}`, ...('cwd' in flags ? ['Launch flags'] : [])];
  const own = sections.filter((section) => headings.some((heading) => section.startsWith(heading)));
  expect(own).toHaveLength(headings.length);
  const described = own.join('').match(/--[\w-]+/g) ?? [];
  expect(Object.keys(flags).filter((flag) => !described.includes(`--${flag}`))).toEqual([]);
});

test('the page on the editor has each setting', () => {
  const page = textOf('docs/editor.md');
  const settings = Object.keys(manifest.contributes.configuration.properties);
  expect(settings.filter((setting) => !page.includes(`\`${setting}\``))).toEqual([]);
});
