// Prints the configuration as Codex reads it back: with no file, and then with each of the given tables left empty.
// Unset keys come back as null, so this shows which keys there are.
//
//   codex-config.mjs [TABLE...]
import { writeFileSync } from 'node:fs';
import { withAppServer } from './app-server';

const configs = await withAppServer(async (call) => {
  const found: unknown[] = [];
  for (const text of ['', ...process.argv.slice(2).map((table) => `[${table}]\n`)]) {
    writeFileSync('/home/user/.codex/config.toml', text);
    found.push((await call<{ config: unknown }>('config/read', {})).config);
  }
  return found;
});
console.log(JSON.stringify(configs));
