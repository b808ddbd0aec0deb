export const settingsRules = {
  'setting-wrong-scope': 'Claude Code takes this setting only from another file, such as managed or personal settings.',
  'setting-has-no-effect': 'The path or pattern is valid text, but not of a form that Claude Code applies.',
  'settings-env-not-expanded': 'A value in `env` refers to a variable, but is taken as it stands.',
  'settings-credential-in-clear': "A token or password is written out in the project's shared settings.",
  'output-style-not-found': 'No output style has this name, so Claude Code uses its default style.',
};
