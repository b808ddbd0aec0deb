export const skillRules = {
  'skill-description-missing': 'The skill has no description, so the model can hardly tell when to use it.',
  'key-has-no-effect': 'The key is known, but does nothing in this kind of file, or without another key.',
  'model-not-recognized': 'The model is neither an alias nor a Claude model id, and goes to the API as written.',
  'placeholder-not-replaced': 'The text looks like a placeholder, but Claude Code leaves it as written.',
  'placeholder-wrong-argument': 'A numbered placeholder is replaced by another argument than was meant, or by mistake.',
  'inline-command-not-approved': 'No rule allows an inline shell command, so Claude Code aborts the skill.',
  'bundled-file-missing': 'The skill links to or runs a file of its own that does not exist.',
  'spec-name': 'The Agent Skills specification asks for a `name` in lower case and hyphens that equals the folder.',
  'spec-field': 'A value is longer, or of another type, than the Agent Skills specification allows.',
  'spec-body-length': 'The Agent Skills specification advises a SKILL.md of under 500 lines.',
  'portability-manual-only': 'Only the user can start the skill in one agent, while the other starts it by itself.',
  'portability-claude-only': 'Codex reads this skill too, but ignores a key or a placeholder that it relies on.',
};
