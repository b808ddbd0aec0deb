export const instructionRules = {
  'import-not-found': 'An `@` import leads to no file, and Claude Code skips it without a word.',
  'import-not-recognized':
    'The file exists, but the text around the `@` path keeps Claude Code from reading it as an import.',
  'import-not-loaded':
    'The imported file exists, but its type, size, place or depth, or a deny rule, keeps Claude Code from loading it.',
  'import-sends-secrets': 'An `@` import sends a file of secrets, such as .env, to the model.',
  'import-left-as-text': 'Codex has no imports, so it gets the `@` path and not the file.',
  'rule-always-loads': 'A rule that was meant for some paths loads in every session.',
  'paths-never-match': 'A `paths` pattern can never match, or never exclude, what it names.',
  'agents-md-suppressed': 'A CLAUDE.md keeps Claude Code from loading this AGENTS.md, and nothing imports it.',
  'agents-md-hidden': 'Codex takes one file from each folder, and another one comes first.',
  'instructions-cut': "An AGENTS.md or a memory file passes the agent's limit, so a part of it is not sent.",
  'instructions-not-loaded':
    'An instruction file is too large, or is linked in a way that Claude Code does not follow.',
  'link-checked-out-as-text':
    'The file holds only the path of another, as a symbolic link does where git cannot create links.',
};
