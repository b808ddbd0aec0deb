export const listingRules = {};
