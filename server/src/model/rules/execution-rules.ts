export const executionRules = {};
