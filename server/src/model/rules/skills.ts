export const skillRules = {};
