import { nameOf } from '../../../workspace/paths';

/** Every extension that an import was seen to load with (import-extensions). */
const TEXT_EXTENSIONS = new Set(
  `md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv html htm css scss sass less js mjs cjs jsx ts
  tsx mts cts py pyi pyw rb erb rake go rs java kt kts scala c h cpp cc cxx hpp hxx cs swift sh bash zsh fish ps1 bat
  cmd env ini cfg conf config properties sql graphql gql proto vue svelte astro ejs hbs pug jade php pl pm lua r dart
  ex exs erl hrl clj cljs cljc edn hs lhs elm ml mli f f90 f95 for cmake make makefile gradle sbt lock log diff patch`.split(
    /\s+/,
  ),
);

/** With its dot. A name that only starts with a dot has none. */
export function extensionOf(path: string): string {
  const name = nameOf(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot).toLowerCase() : '';
}

export function isLoadableType(path: string): boolean {
  const extension = extensionOf(path);
  return extension === '' || TEXT_EXTENSIONS.has(extension.slice(1));
}
