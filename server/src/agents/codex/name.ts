import type { AgentName } from '../../model/agent-file';

export const CODEX: AgentName = { id: 'codex', title: 'Codex', version: '0.177.4' };
