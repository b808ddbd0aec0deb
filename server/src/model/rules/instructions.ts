export const instructionRules = {
  'paths-never-match': 'A `paths` pattern can never match, or never exclude, what it names.',
};
