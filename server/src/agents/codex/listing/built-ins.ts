/** The listed skills that Codex writes to `skills/.system` at start. Their descriptions are ASCII. */
export const BUILT_IN_SKILLS: readonly { readonly name: string; readonly descriptionLength: number }[] = [
  { name: 'imagegen', descriptionLength: 570 },
  { name: 'openai-docs', descriptionLength: 624 },
  { name: 'skill-creator', descriptionLength: 106 },
  { name: 'skill-installer', descriptionLength: 225 },
];

/** The listing's introduction with an empty table of aliases, and without one. Only the difference is charged. */
export const INTRODUCTIONS = {
  withDescriptions: { aliasedBytes: 310, plainTokens: 113 },
  namesOnly: { aliasedBytes: 296, plainTokens: 110 },
};
