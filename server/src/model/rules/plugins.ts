export const pluginRules = {};
