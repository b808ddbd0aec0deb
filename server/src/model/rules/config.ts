export const configRules = {};
