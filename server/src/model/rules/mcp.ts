export const mcpRules = {};
