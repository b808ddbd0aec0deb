export const mcpRules = {
  'mcp-credential-in-clear':
    'A token or password is written out in a file that is shared with everyone who has the project.',
};
