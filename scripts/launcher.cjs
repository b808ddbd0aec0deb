#!/usr/bin/env node
// Becomes dist/cli.js. It runs the bundle from the bytecode that the build left beside it, which halves the start-up time.
// V8 refuses bytecode from another version of itself, and then compiles the source as usual.
const { existsSync, readFileSync } = require('node:fs');
const { wrap } = require('node:module');
const { Script } = require('node:vm');

const filename = `${__dirname}/commands.js`;
const bytecode = `${__dirname}/commands.bytecode`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });

// A check keeps nearly all that it reads, so a growing young generation would cost 25 MB and gain no time. It also ends
// too soon for inlining to repay its compile time, a tenth of the run.
// V8 complains of a flag that it does not know, so only the versions that were tried get these.
if (Number.parseInt(process.versions.v8) <= 12 && process.argv[2] === 'check')
  require('node:v8').setFlagsFromString('--semi-space-growth-factor=1 --no-turbo-inlining');

script.runInThisContext()(exports, require, module, filename, __dirname);
