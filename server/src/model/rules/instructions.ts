export const instructionRules = {};
