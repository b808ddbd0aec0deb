import type { RuleExample } from '../support/rule-example';

/** A fixture in which `marked` is underlined where it first occurs in the last file. */
function marking(fixture: string, marked: string, finding: string) {
  const lines = fixture.split('\n');
  const top = lines.findLastIndex((line) => line.startsWith('//- '));
  const at = lines.findIndex((line, index) => index > top && line.includes(marked));
  return lines
    .toSpliced(at + 1, 0, `${' '.repeat(lines[at].indexOf(marked))}${'^'.repeat(marked.length)} ${finding}`)
    .join('\n');
}

const STYLE = '//- docs/style.md\nUse tabs.\n';
const claudeMd = (text: string, others = STYLE) => `${others}//- CLAUDE.md\n${text}\n`;
const rule = (frontmatter: string) => `//- .claude/rules/web.md\n---\n${frontmatter}\n---\nUse hooks.\n`;

function example(
  id: RuleExample['rule'],
  about: string,
  fixture: string,
  marked: string,
  more: Partial<RuleExample> = {},
  severity = 'warning',
): RuleExample {
  return { rule: id, about, fails: marking(fixture, marked, `${severity} ${id}`), ...more };
}

const deadPattern = (about: string, pattern: string, says: string, passes?: string) =>
  example('paths-never-match', about, rule(`paths:\n  - '${pattern}'`), pattern, {
    says,
    passes: passes && rule(`paths:\n  - '${passes}'`),
  });

const LIMIT = '//- .codex/config.toml\nproject_doc_max_bytes = 30\n';

export const examples: RuleExample[] = [
  example('import-not-found', 'a file that was renamed', claudeMd('Follow @docs/styles.md'), '@docs/styles.md', {
    passes: claudeMd('Follow @docs/style.md, install @types/node and ask @octocat.'),
  }),
  example(
    'import-not-found',
    "a path starts at the importer's folder",
    `${STYLE}//- .claude/CLAUDE.md\n@docs/style.md\n`,
    '@docs/style.md',
    {
      says: 'Did you mean "@../docs/style.md"?',
      passes: claudeMd(
        [
          'Use @Injectable(), @app.route, @pytest.mark.asyncio, @/components/Button.tsx, @scope/pkg/index.js and @docs.',
          'Mail me@example.md, mention @claude, or import @path/to/file.md.',
          '- run `cat @missing.md now`',
          '- [Routing and @Action](docs/routing.md)',
          '',
          '@CLAUDE.local.md @private/notes.md',
        ].join('\n'),
        `${STYLE}//- .gitignore\nprivate/\n`,
      ),
    },
  ),
  example(
    'import-not-found',
    'the extension is left out',
    claudeMd('See @README', '//- README.md\nHello.\n'),
    '@README',
    { says: '"@README.md"' },
  ),
  example('import-not-found', 'a folder', claudeMd('@docs/'), '@docs/', { says: 'is a folder' }),
  example('import-not-found', 'in an imported file', '//- CLAUDE.md\n@docs/a.md\n//- docs/a.md\n@./b.md\n', '@./b.md'),
  example(
    'import-not-found',
    'after frontmatter, a comment and code',
    claudeMd('---\na: "@x"\n---\n<!-- @y.md -->\n\n> - `@z` and @gone.md'),
    '@gone.md',
  ),

  example(
    'import-not-recognized',
    'a comma after another extension than .md',
    claudeMd('Read @package.json, then build.', '//- package.json\n{}\n'),
    '@package.json,',
    {
      passes: claudeMd('Read @docs/style.md, then build.'),
    },
  ),
  example(
    'import-not-recognized',
    'Japanese text after the path',
    claudeMd('@docs/style.mdを参照'),
    '@docs/style.mdを参照',
  ),
  example('import-not-recognized', 'in parentheses', claudeMd('Keep the style (@docs/style.md).'), '@docs/style.md', {
    says: 'must follow a space',
    passes: claudeMd('@docs/style.md\n\nKeep the style (@docs/style.md).'),
  }),
  example(
    'import-not-recognized',
    'a name that starts with kanji',
    claudeMd('@手順.md', '//- 手順.md\n手順\n'),
    '@手順.md',
    { says: '"./"' },
  ),
  example(
    'import-not-recognized',
    'underscores that are emphasis',
    claudeMd('@pkg/__init__.py', '//- pkg/__init__.py\npass\n'),
    '@pkg/__init__.py',
    { says: 'emphasis' },
  ),
  example('import-not-recognized', 'a backslash', claudeMd('@docs\\style.md'), '@docs\\style.md', {
    says: 'backslash',
  }),

  example(
    'import-not-loaded',
    'a file type that is not loaded',
    claudeMd('@docs/guide.mdx', '//- docs/guide.mdx\nHello.\n'),
    '@docs/guide.mdx',
    { passes: claudeMd('@docs/style.md') },
  ),
  example(
    'import-not-loaded',
    'a deny rule',
    claudeMd('@docs/style.md', `${STYLE}//- .claude/settings.json\n{ "permissions": { "deny": ["Read(docs/**)"] } }\n`),
    '@docs/style.md',
    { says: 'Read(docs/**)' },
  ),
  example(
    'import-not-loaded',
    'outside the project',
    claudeMd('@~/notes.md', '//- ~/notes.md\nMine.\n'),
    '@~/notes.md',
    { says: 'approved', passes: '//- ~/notes.md\nMine.\n//- ~/.claude/CLAUDE.md\n@~/notes.md\n' },
    'information',
  ),
  example(
    'import-not-loaded',
    'outside the project, from a nested file',
    '//- ~/notes.md\nMine.\n//- web/CLAUDE.md\n@~/notes.md\n',
    '@~/notes.md',
  ),
  example(
    'import-not-loaded',
    'a fifth hop',
    '//- CLAUDE.md\n@1.md\n//- 1.md\n@2.md\n//- 2.md\n@3.md\n//- 3.md\n@4.md\n//- 5.md\nLost.\n//- 4.md\n@5.md\n',
    '@5.md',
    { says: '4 hops' },
  ),

  example(
    'import-sends-secrets',
    'a .env file',
    claudeMd('The keys are in @.env', '//- .env\nAPI_KEY=abc\n'),
    '@.env',
    { passes: claudeMd('The keys are in `.env`', '//- .env\nAPI_KEY=abc\n') },
  ),
  example('import-sends-secrets', 'one that a fresh checkout lacks', claudeMd('The keys are in @.env', ''), '@.env'),

  example(
    'import-left-as-text',
    'an import in AGENTS.md',
    `${STYLE}//- AGENTS.md\n@docs/style.md\n`,
    '@docs/style.md',
    { passes: `${STYLE}//- AGENTS.md\nRead docs/style.md first, and install @types/node.\n` },
  ),
  example(
    'import-left-as-text',
    'within a sentence',
    `${STYLE}//- AGENTS.md\nSee @docs/style.md for more.\n`,
    '@docs/style.md',
    {},
    'information',
  ),

  example(
    'rule-always-loads',
    'an unquoted pattern voids the frontmatter',
    rule('paths:\n  - **/*.tsx'),
    '**/*.tsx',
    { passes: rule('paths:\n  - "**/*.tsx"') },
    'error',
  ),
  example(
    'rule-always-loads',
    'two strings without a list',
    rule('paths: "*.js", "*.css"'),
    '"*.js", "*.css"',
    { passes: rule('paths: **/*.tsx') },
    'error',
  ),
  example('rule-always-loads', "Cursor's key", rule('globs: "*.tsx"'), 'globs', {
    passes: rule('globs: "*.tsx"\nalwaysApply: true'),
  }),
  example('rule-always-loads', 'no pattern', rule('paths: []'), 'paths', { passes: rule('paths: "**"') }),
  example(
    'rule-always-loads',
    'a blank first line',
    '//- .claude/rules/web.md\n\n---\npaths: web/**\n---\nUse hooks.\n',
    '---',
    {},
    'error',
  ),

  deadPattern('a leading ./', './src/**', 'taken literally', 'src/**'),
  deadPattern('a parent folder', '../src/**', 'cannot leave'),
  deadPattern('an absolute path', '/repo/src/**', 'absolute', '/src/**'),
  deadPattern('backslashes', 'src\\api\\*.ts', 'backslash'),
  deadPattern('an extended glob', '*.@(ts|js)', 'extended', 'app/(shop)/**'),
  deadPattern('a range', 'v{1..3}/**', 'ranges', 'v{1,2,3}/**'),
  deadPattern('a negated class', '[!a]*.ts', 'negate', '[a-c]*.ts'),
  deadPattern('spaces as separators', 'lib/** src/**', 'commas', '**/My Docs/**'),
  deadPattern('a route folder', 'app/[id]/**', 'escaped', 'app/\\[id\\]/**'),
  deadPattern('only a negation', '!*.js', 'before it'),
  deadPattern('too many expansions', '{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}', '1,000'),
  example(
    'paths-never-match',
    'a negation below a whole folder',
    rule('paths: ["src/**", "!**/*.test.ts"]'),
    '!**/*.test.ts',
    { passes: rule('paths: ["src/**/*.ts", "!**/*.test.ts"]') },
  ),
  example('paths-never-match', 'a negated folder', rule('paths: ["**/*.ts", "!src/api/**"]'), '!src/api/**', {
    passes: rule('paths: ["src/*", "!src/api/**"]'),
  }),
  example('paths-never-match', 'an unquoted flow list', rule('paths: [*.ts, *.js]'), '[*.ts, *.js]', {
    passes: rule('paths: [src/a.ts, lib]'),
  }),
  example('paths-never-match', 'a comment after an unquoted pattern', rule('paths: *.ts # sources'), '*.ts # sources', {
    passes: rule('paths: src/*.ts # sources'),
  }),
  {
    rule: 'paths-never-match',
    about: 'a block scalar',
    fails: rule('paths: |\n       ^+ warning paths-never-match\n  *.js\n  *.ts'),
  },

  example(
    'agents-md-suppressed',
    "the root's CLAUDE.md turns off a nested AGENTS.md",
    '//- CLAUDE.md\nUse pnpm.\n//- web/AGENTS.md\nUse hooks.\n',
    'Use hooks.',
    {
      passes: '//- CLAUDE.md\nUse pnpm.\n//- web/AGENTS.md\nUse hooks.\n//- web/CLAUDE.md\n@AGENTS.md\n',
    },
  ),
  {
    rule: 'agents-md-suppressed',
    about: 'a CLAUDE.md that only names it',
    fails: `//- CLAUDE.md
See AGENTS.md.
^^^^^^^^^^^^^^ warning agents-md-suppressed
//- AGENTS.md
Use pnpm.
^^^^^^^^^ warning agents-md-suppressed
`,
    passes:
      '//- CLAUDE.md -> AGENTS.md\n//- AGENTS.md\nUse pnpm.\n//- web/CLAUDE.md\nSame.\n//- web/AGENTS.md\nSame.\n',
  },
  {
    rule: 'agents-md-suppressed',
    about: 'each agent has its own text',
    fails: `//- CLAUDE.md
Use npm.
^^^^^^^^ information agents-md-suppressed
//- AGENTS.md
Use pnpm.
^^^^^^^^^ information agents-md-suppressed
`,
    passes: '//- CLAUDE.md\nUse npm.\n//- AGENTS.md\nFollow CLAUDE.md.\n',
  },

  {
    rule: 'agents-md-hidden',
    about: 'an empty override',
    fails: `//- AGENTS.override.md

^ warning agents-md-hidden
//- AGENTS.md
Use pnpm.
^^^^^^^^^ warning agents-md-hidden
`,
    passes: '//- AGENTS.md\nUse pnpm.\n//- web/AGENTS.override.md\nUse npm.\n',
  },
  example(
    'agents-md-hidden',
    'an override with text',
    '//- AGENTS.override.md\nUse npm.\n//- AGENTS.md\nUse pnpm.\n',
    'Use pnpm.',
    {},
    'information',
  ),

  example(
    'instructions-cut',
    'the nearest AGENTS.md loses to those above it',
    `${LIMIT}//- AGENTS.md\nUse pnpm.\n//- web/AGENTS.md\nTest each component in a browser.\n`,
    'in a browser.',
    {
      says: 'started in web',
      lineEndsMatter: true,
      passes: `${LIMIT}//- api/AGENTS.md\nUse pnpm for everything.\n//- web/AGENTS.md\nTest each component.\n`,
    },
  ),
  example(
    'instructions-cut',
    'MEMORY.md past 200 lines',
    `//- ~/.claude/projects/-repo/memory/MEMORY.md\n<!-- note -->\n${'- note\n'.repeat(200)}- lost\n`,
    '- lost',
    { says: '200 lines' },
  ),

  example(
    'instructions-not-loaded',
    'a rule that links to a Cursor rule',
    '//- .claude/rules/web.md -> ../../.cursor/rules/web.mdc\n//- .cursor/rules/web.mdc\nUse hooks.\n',
    'Use hooks.',
    {
      passes: '//- .claude/rules/web.md -> ../../docs/web.md\n//- docs/web.md\nUse hooks.\n',
    },
    'error',
  ),
  {
    rule: 'instructions-not-loaded',
    about: 'a rule that links out of the project',
    fails: '//- .claude/rules/web.md -> /team/web.md\n',
    extraFiles: { '/team/web.md': 'Use hooks.' },
    says: 'not approved',
  },
  {
    rule: 'instructions-not-loaded',
    about: 'a file over 4 MiB',
    fails: '',
    extraFiles: { '/repo/CLAUDE.md': { repeat: 'Some text.\n', times: 400_000 } },
    says: '4 MiB',
  },

  example(
    'link-checked-out-as-text',
    'CLAUDE.md on Windows',
    '//- AGENTS.md\nUse pnpm.\n//- CLAUDE.md\nAGENTS.md\n',
    'AGENTS.md',
    { passes: '//- AGENTS.md\nUse pnpm.\n//- CLAUDE.md\n@AGENTS.md\n' },
  ),
  example(
    'link-checked-out-as-text',
    'AGENTS.md on Windows',
    '//- CLAUDE.md\nUse pnpm.\n//- AGENTS.md\nCLAUDE.md\n',
    'CLAUDE.md',
    { says: 'Codex' },
  ),

  example(
    'file-never-read',
    'a local file inside .claude',
    '//- .claude/CLAUDE.local.md\nUse pnpm.\n',
    'Use pnpm.',
    { passes: '//- CLAUDE.md\n@.claude/CLAUDE.local.md\n//- .claude/CLAUDE.local.md\nUse pnpm.\n' },
    'error',
  ),
  example(
    'file-never-read',
    'a rule with another extension',
    '//- .claude/rules/web.mdc\nUse hooks.\n',
    'Use hooks.',
    {},
    'error',
  ),
  example(
    'file-never-read',
    'a folder called rule',
    '//- .claude/rule/web.md\nUse hooks.\n',
    'Use hooks.',
    {},
    'error',
  ),
  example('file-never-read', 'claude.md in lower case', '//- claude.md\nUse pnpm.\n', 'Use pnpm.', {
    passes: '//- docs/claude.md\nAbout Claude.\n//- docs/agents.md\nAbout agents.\n',
  }),
  example('file-never-read', 'agents.md in lower case', '//- agents.md\nUse pnpm.\n', 'Use pnpm.'),
  example('file-never-read', 'AGENTS.md inside .codex', '//- .codex/AGENTS.md\nUse pnpm.\n', 'Use pnpm.', {
    passes: '//- ~/.codex/AGENTS.md\nUse pnpm.\n',
  }),
  example('file-never-read', 'AGENTS.local.md', '//- AGENTS.local.md\nUse pnpm.\n', 'Use pnpm.', {
    passes: '//- AGENTS.md\nAlso read AGENTS.local.md.\n//- AGENTS.local.md\nUse pnpm.\n',
  }),
  {
    rule: 'rule-always-loads',
    about: 'a heading above the frontmatter',
    fails: `
//- .claude/rules/api.md
# The API

---
^^^ error rule-always-loads
paths: ["api/**"]
---
Validate every input.
`,
    passes: `
//- .claude/rules/api.md
# The API

---

Validate every input.
`,
    says: 'nothing may come before the opening "---"',
  },
];
