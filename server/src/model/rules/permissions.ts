export const permissionRules = {};
