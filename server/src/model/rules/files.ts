export const fileRules = {
  'syntax-error': 'The file is not valid JSON, TOML, YAML or Starlark, so the agent drops it or does not start.',
  'file-never-read': 'The file is close to a place or a name that the agent reads, but the agent never reads it.',
  'file-not-utf8': 'The file is not UTF-8. Agents read every file as UTF-8, so they drop it or see garbled text.',
  'file-not-checked':
    'The file is past one of the limits on size and nesting, or cannot be read, so it was not checked.',
  'unknown-key': 'The agent does not know this key: it is misspelt, retired, or meant for another file or agent.',
  'missing-key': 'A key that the agent requires is missing.',
  'duplicate-key': 'A key is given twice, so one of its values is lost.',
  'wrong-type': 'The value is of another type than the agent expects.',
  'invalid-value': 'The value is of the right type, but is not one that the agent accepts.',
};
