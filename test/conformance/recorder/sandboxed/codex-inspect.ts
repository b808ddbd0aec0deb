// Prints what Codex makes of the configuration around it. One turn shows whether it starts, warns and runs hooks; its
// app server then lists what it loaded. A hook shows that it ran by appending a line to /tmp/fired.
//
//   --config KEY       report this dotted key of the merged configuration (repeatable)
//   --shell COMMAND    the model runs this command (repeatable)
//   --code SOURCE      the model runs this JavaScript, with its tools on `tools` (repeatable)
//   --call NAME=JSON   the model calls this [namespace.]tool directly (repeatable)
//   --install          first install every plugin that the marketplaces offer
//   --hook-trust       run only the hooks trusted in the user's config, not all of them
//   --own-provider     the case selects its own provider, at http://127.0.0.1:8099/v1
//   -- ARG...          passed on to `codex exec`
import { parseArgs } from 'node:util';
import { sortedSet } from '../reducing';
import { withAppServer } from './app-server';
import { compact } from './compact';
import { listLoaded, listPlugins } from './inspect-loaded';
import { callStep, codeStep, inspectTurn, MOCK_PROVIDER, shellStep } from './inspect-turn';

const flag = { type: 'boolean' } as const;
const list = { type: 'string', multiple: true } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    config: list,
    shell: list,
    code: list,
    call: list,
    install: flag,
    'hook-trust': flag,
    'own-provider': flag,
  },
});
const { config = [], shell = [], code = [], call: calls = [] } = values;

const installed = values.install ? await withAppServer((call) => listPlugins(call, true)) : undefined;
const turn = await inspectTurn(
  [...shell.map(shellStep), ...code.map(codeStep), ...calls.map(callStep)],
  [
    ...(values['own-provider'] ? [] : MOCK_PROVIDER),
    ...(values['hook-trust'] ? [] : ['--dangerously-bypass-hook-trust']),
    ...positionals,
  ],
);
const { hookWarnings, ...loaded } = turn.started
  ? await withAppServer(async (call) => ({
      ...(await listLoaded(call, config, values['hook-trust'])),
      ...(installed ?? (await listPlugins(call, false))),
    }))
  : { hookWarnings: [] };
console.log(JSON.stringify(compact({ ...turn, warnings: sortedSet([...turn.warnings, ...hookWarnings]), ...loaded })));
