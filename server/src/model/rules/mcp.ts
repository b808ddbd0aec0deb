export const mcpRules = {
  'mcp-wrapper-missing': 'The servers of a JSON file are not under "mcpServers", so none of them loads.',
  'mcp-path-outside-plugin': "A plugin's server names a file by a relative path, but starts in the user's project.",
  'mcp-type-missing': 'A server has a URL but no "type", so Claude Code takes it for a program and skips it.',
  'mcp-transport-missing':
    'A server has neither a command nor a URL in any layer, so Codex does not start, or drops it from its plugin.',
  'mcp-transports-mixed':
    'A server mixes the keys of a local program with those of a URL, so Codex does not start, or drops it from its plugin.',
  'mcp-name-invalid': 'The name of a server holds a character that Codex refuses, so it is never launched.',
  'mcp-url-not-valid': 'The URL of a server is not one that can be connected to.',
  'mcp-name-reserved': 'Claude Code keeps this name for a server of its own, and skips yours.',
  'mcp-command-has-arguments': 'The command of a server includes its arguments, so no such program is found.',
  'mcp-program-not-runnable': "The project's or plugin's own file that a server runs is missing, or cannot be run.",
  'mcp-variable-not-expanded':
    'The agent does not expand this variable, so the server gets its name instead of its value.',
  'mcp-credential-in-clear':
    'A token or password is written out in a file that is shared with everyone who has the project.',
};
