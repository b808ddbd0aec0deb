import { createConnection } from 'vscode-languageserver/node';
import { nodeHost } from '../workspace/node-host';
import { watchingHost } from '../workspace/node-watcher';
import { serve } from './server';

if (!process.argv.includes('--node-ipc') && !process.argv.includes('--stdio')) process.argv.push('--stdio');

serve(createConnection(), nodeHost(), watchingHost);
