export const subagentRules = {};
