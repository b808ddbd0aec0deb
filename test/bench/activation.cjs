// Prints how long the extension takes to load and activate, against a stand-in for VS Code that does nothing.
const Module = require('node:module');
const { readFileSync } = require('node:fs');
const path = require('node:path');

const bundle = path.join(__dirname, '../../dist/extension.js');
const anything = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : anything),
  set: () => true,
  apply: () => anything,
  construct: () => anything,
});
// The bundle copies the module's own keys, so they must be listed.
const names = readFileSync(bundle, 'utf8').match(/(?<=\.)\w+/g);
const vscode = Object.fromEntries(names.map((name) => [name, anything]));
const load = Module._load;
Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));

const start = performance.now();
require(bundle).activate(anything);
console.log(performance.now() - start);
process.exit();
