import type { Agent } from './agent';
import { claude } from './claude';
import { codex } from './codex';

export const AGENTS: readonly Agent[] = [claude, codex];
