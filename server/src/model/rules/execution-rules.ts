export const executionRules = {
  'starlark-undefined-name': 'A .rules file uses a name that is not defined, so Codex drops all of its rules.',
  'starlark-runtime-error': 'A .rules file fails when it is run, so Codex drops all of its rules.',
  'execution-rule-invalid':
    'An argument of prefix_rule, network_rule or host_executable is missing, unknown or wrong, so Codex drops all of its rules.',
  'execution-rule-example-fails':
    'A match or not_match example does not hold for its rule, so Codex drops all of its rules.',
  'execution-rule-never-matches':
    'A pattern holds a wildcard, several words in one item, or shell syntax. Codex compares whole words literally.',
  'execution-rule-overruled': 'A stricter rule matches every command that this one does, and the strictest rule wins.',
};
