export const pluginRules = {
  'plugin-path-malformed':
    'A path in a manifest or a marketplace is not written as the agent requires, most often for lack of "./".',
  'plugin-path-not-found': 'A path in a manifest or a marketplace leads to nothing that the agent can load.',
  'plugin-default-replaced': 'A path in the manifest replaces a default place, so the components there do not load.',
  'plugin-manifest-conflict': "A marketplace entry and its plugin's own manifest contradict each other.",
  'plugin-manifest-missing': 'A marketplace lists a folder that has no manifest, so Codex cannot install it.',
  'marketplace-name-reserved': "The name is kept for the agent's own marketplaces.",
  'marketplace-duplicate-plugin': 'Two entries of a marketplace have one name, so only the first can be installed.',
};
