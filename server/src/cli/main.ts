import { nodeHost } from '../workspace/node-host';
import { resolvePath } from '../workspace/paths';
import { run } from './run';
import { processTerminal } from './terminal';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

const host = nodeHost();
void run(process.argv.slice(2), { host, cwd: resolvePath('.'), terminal: processTerminal(host.env) }).then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
);
