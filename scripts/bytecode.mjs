import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Compiles every function of a CommonJS bundle, where V8 would wait for its first call. */
export function writeBytecode(source, destination) {
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(readFileSync(source, 'utf8')));
  // The bytecode records the flags, and is refused under any others.
  setFlagsFromString('--lazy');
  writeFileSync(destination, script.createCachedData());
}
