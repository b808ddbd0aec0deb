export const frontmatterRules = {
  'frontmatter-not-read': 'The fences are not as the agent expects them, so it takes the frontmatter for text.',
  'frontmatter-cut-short': 'Claude Code ends the frontmatter at the first `---`, even in the middle of a line.',
  'frontmatter-needs-repair':
    'The frontmatter is not valid YAML. It loads only because the agent rewrites it and tries again.',
  'frontmatter-text-lost': 'YAML takes a part of an unquoted value for a comment, an anchor or a tag, and drops it.',
};
