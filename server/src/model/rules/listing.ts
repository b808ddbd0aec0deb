export const listingRules = {
  'skill-shadowed': 'Two skills or commands have one name, so Claude Code uses only the first.',
  'skill-name-refused':
    'Claude Code loads no skill of this name: it is reserved, or holds a character that is refused.',
  'skill-name-ambiguous': 'Two skills have one name, so Codex lists both, but `$name` in a prompt starts neither.',
  'skill-file-linked': 'The SKILL.md is a symbolic link, which Codex skips. A link to its folder works.',
  'skill-scan-limit': 'A skills folder holds too many folders or files, so Codex stops scanning before this skill.',
  'skill-description-cut': 'The description is longer than the agent lists of any one skill, so its end is cut off.',
  'skill-listing-over-budget':
    'The skills together are over the budget of the listing, so some lose their description or their place.',
};
