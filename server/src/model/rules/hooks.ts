export const hookRules = {};
