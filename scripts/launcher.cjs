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
script.runInThisContext()(exports, require, module, filename, __dirname);
