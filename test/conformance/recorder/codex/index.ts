import { CODEX } from '../../../../server/src/agents/codex/name';
import type { Recorder } from '../recorder';
import { codexLists } from './lists';
import { summarize } from './summary';
import { captureTurn } from './turn';

export const codexRecorder: Recorder = {
  agent: CODEX,
  npmPackage: '@openai/codex',
  runTurn(sandbox, launch) {
    const raw = captureTurn(sandbox, launch);
    return { raw, summarize: () => summarize(raw) };
  },
  lists: codexLists,
  // With an empty home no project is trusted, so Codex starts nothing of the checkout's.
  inertArgs: [],
};
