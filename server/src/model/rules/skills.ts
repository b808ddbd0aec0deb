export const skillRules = {
  'skill-description-missing': 'The skill has no description, so the model can hardly tell when to use it.',
  'key-has-no-effect': 'The key is known, but does nothing in this kind of file, or without another key.',
  'model-not-recognized': 'The model is neither an alias nor a Claude model id, and goes to the API as written.',
};
