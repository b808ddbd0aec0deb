export const permissionRules = {
  'permission-rule-skipped': 'The rule is malformed, so Claude Code skips it.',
  'permission-rule-unknown-tool': 'The rule names a tool that is misspelt, retired or unknown, so it matches nothing.',
  'permission-rule-never-matches': 'The pattern is not read the way it looks, so it misses what it was written for.',
  'permission-rule-too-broad': 'The rule covers more than it says.',
  'permission-rule-overridden': 'A deny or ask rule covers everything that this rule covers, and wins.',
};
