export const frontmatterRules = {};
