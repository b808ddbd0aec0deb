import { readFileSync } from 'node:fs';

const { tool_input: input } = JSON.parse(readFileSync(0, 'utf8'));
if (/^(npm|yarn) /.test(input.command)) {
  console.error('This repository uses pnpm.');
  process.exit(2);
}
