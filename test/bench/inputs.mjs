// The generated folders.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { proseWriter } from './prose.mjs';

function writerIn(folder) {
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content, undefined, 2));
  };
  write('.git/HEAD', 'ref: refs/heads/main\n');
  return write;
}

/** About 10 KB each. One in 25 has a mistake, and one in 8 comes with a page of its own. */
function writeSkills(write, folder, amount) {
  const { below, pick, some, word, words, sentence, body } = proseWriter(amount);
  for (let index = 0; index < amount; index++) {
    const name = `${word()}-${word()}-${index}`;
    const about = [...some(1, 3, sentence), `Use when you ${words(3, 8)}.`];
    const lines = [
      `name: ${name}`,
      pick([
        `description: ${about.join(' ')}`,
        `description: "${about.join(' ')}"`,
        `description: >-\n  ${about.join('\n  ')}`,
      ]),
      ...[
        'allowed-tools: Read, Grep, Bash(npm run *)',
        'license: MIT',
        `version: 1.${below(9)}.0`,
        `tags: [${word()}, ${word()}]`,
        `metadata:\n  author: ${word()}\n  category: ${word()}`,
      ].filter(() => below(4) === 0),
    ];
    const hasPage = index % 8 === 0;
    if (hasPage) write(`${folder}/${name}/references/guide.md`, body(2000));
    if (index % 50 === 10) lines.push('argument-hint: [file] [line]', 'disable-model-invokation: true');
    const link = hasPage || index % 50 === 35 ? 'Read [the guide](references/guide.md) first.\n\n' : '';
    write(
      `${folder}/${name}/SKILL.md`,
      `---\n${lines.join('\n')}\n---\n\n# ${name}\n\n${link}${body(2000 + below(15_000))}`,
    );
  }
}

export function writePlugin(folder, skills) {
  const write = writerIn(folder);
  const manifest = { name: 'toolbox', version: '1.0.0', description: 'Many skills', author: { name: 'Example' } };
  write('.claude-plugin/plugin.json', manifest);
  writeSkills(write, 'skills', skills);
}

/** A monorepo in which both agents list every skill. It has a package, a rule and a subagent for each 100 of them. */
export function writeProject(folder, skills) {
  const write = writerIn(folder);
  const { sentence, body } = proseWriter(1);
  const hooks = (command) => ({ PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] });
  const packages = Array.from({ length: Math.ceil(skills / 100) }, (_, index) => `part-${index}`);
  write('.gitignore', 'node_modules\ndist/\n*.log\n');
  write('CLAUDE.md', `@AGENTS.md\n\n${body(1500)}`);
  write('AGENTS.md', body(8000));
  write('scripts/guard.mjs', 'process.exit(0);\n');
  write('.mcp.json', { mcpServers: { docs: { type: 'http', url: 'https://example.com/mcp' } } });
  write('.claude/settings.json', {
    permissions: {
      allow: packages.map((name) => `Bash(npm run ${name} *)`),
      deny: ['Read(./.env)', 'Bash(git push *)'],
    },
    hooks: hooks('node "$CLAUDE_PROJECT_DIR/scripts/guard.mjs"'),
  });
  write('.codex/config.toml', 'model_reasoning_effort = "high"\n\n[features]\nomit_skill_descriptions = false\n');
  write('.codex/hooks.json', { hooks: hooks('node "$(git rev-parse --show-toplevel)/scripts/guard.mjs"') });
  write('.codex/rules/default.rules', 'prefix_rule(pattern = ["git", "push"], decision = "prompt")\n');
  for (const name of packages) {
    write(`.claude/rules/${name}.md`, `---\npaths:\n  - packages/${name}/**/*.ts\n---\n\n${body(800)}`);
    write(
      `.claude/agents/${name}.md`,
      `---\nname: ${name}\ndescription: ${sentence()}\ntools: Read, Grep\n---\n\n${body(1500)}`,
    );
    write(`packages/${name}/AGENTS.md`, body(2000));
    write(`packages/${name}/CLAUDE.md`, '@AGENTS.md\n');
    for (let file = 0; file < 10; file++) write(`packages/${name}/src/module-${file}.ts`, 'export {};\n');
  }
  writeSkills(write, '.claude/skills', skills);
  mkdirSync(join(folder, '.agents'));
  symlinkSync(join(folder, '.claude/skills'), join(folder, '.agents/skills'), 'junction');
}

/** A small project among empty files, 20 to a folder. The ignored folders beside them do not count towards `amount`. */
export function writeLargeWorkspace(folder, amount) {
  writeProject(folder, 100);
  const endings = ['ts', 'ts', 'tsx', 'ts', 'test.ts', 'css', 'ts', 'svg', 'json', 'md'];
  for (let index = 0; index < amount / 20; index++) {
    const leaf = join(folder, `services/service-${index % 50}/src/area-${index % 450}/feature-${index}`);
    mkdirSync(leaf, { recursive: true });
    for (let file = 0; file < 20; file++) writeFileSync(join(leaf, `file-${file}.${endings[file % 10]}`), '');
  }
  const write = writerIn(folder);
  for (let index = 0; index < 50; index++)
    for (const ignored of ['dist', 'node_modules']) write(`services/service-${index}/${ignored}/.mcp.json`, 'broken');
}
