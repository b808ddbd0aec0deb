export const settingsRules = {};
