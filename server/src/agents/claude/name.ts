import type { AgentName } from '../../model/agent-file';

export const CLAUDE: AgentName = { id: 'claude', title: 'Claude Code', version: '2.1.358' };
