// Preloaded into each measured process, so that it can tell its memory.
const { writeSync } = require('node:fs');

const megabytes = () => ({
  peak: process.resourceUsage().maxRSS / 1024,
  heap: process.memoryUsage().heapUsed / 2 ** 20,
});

if (process.send) {
  process.stdin.on('data', () => {
    globalThis.gc();
    writeSync(1, JSON.stringify(megabytes()));
  });
} else {
  process.on('exit', () => writeSync(3, JSON.stringify(megabytes())));
}
