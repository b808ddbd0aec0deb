import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SAMPLES = 200;

function filesBelow(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === '.git' || entry.name === 'node_modules') return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(path) : entry.isFile() ? [path] : [];
  });
}

/** What to open in a folder: one agent file of each kind that it has, and an even sample of its other files. */
export function filesToOpen(folder) {
  const all = filesBelow(folder).sort();
  const matching = (pattern) => all.filter((path) => pattern.test(path.replaceAll('\\', '/')));
  const skills = matching(/\/SKILL\.md$/).filter((path) =>
    /^name: [^]*^description: /m.test(readFileSync(path, 'utf8')),
  );
  const sources = matching(/(?<!\.md)$/);
  const others = sources.length >= SAMPLES ? sources : all;
  return {
    skill: skills[skills.length >> 1],
    settings: matching(/\/\.claude\/settings\.json$/)[0],
    config: matching(/\/\.codex\/config\.toml$/)[0],
    instructions: matching(/\/(?:AGENTS|CLAUDE)\.md$/).sort((a, b) => a.length - b.length)[0],
    others: Array.from(
      { length: SAMPLES },
      (_, index) => others[Math.floor(((index + 0.5) * others.length) / SAMPLES)],
    ),
  };
}
