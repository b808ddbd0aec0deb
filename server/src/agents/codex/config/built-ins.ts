/** These cannot be defined again (config-provider-reserved). */
export const RESERVED_PROVIDERS = ['openai', 'ollama', 'lmstudio'];

export const BUILT_IN_PROVIDERS = [...RESERVED_PROVIDERS, 'amazon-bedrock', 'amazon-bedrock-runtime', 'gcp'];

export const BUILT_IN_PERMISSION_PROFILES = [':read-only', ':workspace', ':danger-full-access'];
