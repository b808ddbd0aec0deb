// What the recordings cannot show: reasons, other platforms, secrets and untrusted folders.
import { describe, expect, test } from 'vitest';
import { loadInstructions as claude } from '../../server/src/agents/claude/instructions/load';
import { loadInstructions as codex } from '../../server/src/agents/codex/instructions/load';
import { sessionFor } from '../../server/src/model/session';
import { Workspace } from '../../server/src/workspace/workspace';
import { findingsIn, parseFixture, sessionOf, workspaceOf } from '../support/fixture';
import { memoryHost } from '../support/memory-host';

const loaded = ({ files }) => files.filter(({ status }) => status !== 'skipped').map(({ path }) => path);
const skipped = ({ files }) =>
  files
    .filter(({ status }) => status === 'skipped')
    .map(({ path, reason, loadsFrom }) => `${path}: ${reason}${loadsFrom ? ` [${loadsFrom}]` : ''}`);

describe('what is not loaded', () => {
  const monorepo = `
//- CLAUDE.md
@AGENTS.md @docs/gone.md @types/node
//- AGENTS.md
Root.
//- .claude/rules/db.md
---
paths: db/**
---
Migrate.
//- api/CLAUDE.md
Api.
//- web/AGENTS.md
Web.
`;

  test('Claude Code gives a reason for each file on the way to the open one', () => {
    expect(skipped(claude(sessionOf(monorepo), '/repo/web/a.ts'))).toEqual([
      '/repo/docs/gone.md: no such file',
      '/repo/.claude/rules/db.md: paths do not match',
      '/repo/web/AGENTS.md: CLAUDE.md is loaded instead',
    ]);
  });

  test('Claude Code names the start folder that would load a file', () => {
    const session = sessionOf(monorepo, { cwd: '/repo/web' });
    expect(skipped(claude(session, '/repo/api/a.ts'))).toEqual(
      expect.arrayContaining([
        '/repo/AGENTS.md: it lies outside the start folder, and outside imports are not approved [/repo]',
        '/repo/api/CLAUDE.md: the file lies outside the start folder [/repo]',
      ]),
    );
    expect(skipped(claude(session, '/repo/db/a.sql'))).toContain(
      '/repo/.claude/rules/db.md: the file lies outside the start folder [/repo]',
    );
  });

  test('Codex names it too', () => {
    expect(skipped(codex(sessionOf(monorepo), '/repo/web/src/a.ts'))).toEqual([
      '/repo/web/AGENTS.md: Codex reads only the folders down to its start folder [/repo/web]',
    ]);
  });

  test('but not where a start there would drop the file as well', () => {
    const session = sessionOf(`${monorepo}//- ~/.codex/config.toml\nproject_doc_max_bytes = 6\n`);
    expect(skipped(codex(session, '/repo/web/a.ts'))).toEqual([
      '/repo/web/AGENTS.md: the 6 bytes of project_doc_max_bytes are used up',
    ]);
  });

  test('a cut inside a character covers that character', () => {
    const { files, pool } = codex(
      sessionOf('//- AGENTS.md\nあいう\n//- ~/.codex/config.toml\nproject_doc_max_bytes = 4\n'),
    );
    expect(files).toMatchObject([{ status: 'truncated', text: 'あ\uFFFD', cut: { span: { start: 1, end: 4 } } }]);
    expect(pool).toEqual({ limitBytes: 4, demandBytes: 10 });
  });

  test('an unsaved edit changes the answer', () => {
    const session = sessionOf(monorepo);
    expect(loaded(claude(session, '/repo/web/a.ts'))).toEqual(['/repo/CLAUDE.md', '/repo/AGENTS.md']);
    session.workspace.setBuffer('/repo/CLAUDE.md', '');
    expect(loaded(claude(session, '/repo/web/a.ts'))).toEqual(['/repo/AGENTS.md', '/repo/web/AGENTS.md']);
  });
});

describe('other platforms', () => {
  const windows = { platform: 'win32', ignoresCase: true, home: 'C:/Users/Ann Lee' };
  const onWindows = {
    'C:/Program Files/ClaudeCode/CLAUDE.md': 'Managed.',
    'C:/Users/Ann Lee/.claude/CLAUDE.md': '@~/notes.md',
    'C:/Users/Ann Lee/notes.md': 'Notes.',
    'C:/Users/Ann Lee/.claude/settings.json': JSON.stringify({ claudeMdExcludes: ['D:\\app\\CLAUDE.local.md'] }),
    'C:/Users/Ann Lee/.claude/projects/D--app/memory/MEMORY.md': 'Memory.',
    'C:/Users/Ann Lee/.codex/AGENTS.md': 'Global.\r\n',
    'C:/ProgramData/OpenAI/Codex/config.toml': 'project_doc_max_bytes = 9',
    'D:/CLAUDE.md': 'Drive.',
    'D:/app/.git': { git: true },
    'D:/app/claude.md': '@Docs/Style.md\r\n@docs/style.md\r\n',
    'D:/app/CLAUDE.local.md': 'Local.',
    'D:/app/agents.md': 'Agents.\r\nMore.',
    'D:/app/docs/style.md': 'Style.',
    'D:/app/.claude/rules/web.md': '---\r\npaths: web/**\r\n---\r\nWeb.',
    'D:/app/web/CLAUDE.md': 'Nested.',
  } as const;
  const launch = { cwd: 'D:/app', root: 'D:/app' };

  test('Claude Code on Windows', () => {
    expect(loaded(claude(sessionOf(onWindows, launch, windows), 'd:/App/web/a.ts'))).toEqual([
      'C:/Program Files/ClaudeCode/CLAUDE.md',
      'C:/Users/Ann Lee/.claude/CLAUDE.md',
      'C:/Users/Ann Lee/notes.md',
      'D:/CLAUDE.md',
      'D:/app/CLAUDE.md',
      'D:/app/Docs/Style.md',
      'C:/Users/Ann Lee/.claude/projects/D--app/memory/MEMORY.md',
      'D:/app/web/CLAUDE.md',
      'D:/app/.claude/rules/web.md',
    ]);
  });

  test('Codex on Windows', () => {
    expect(codex(sessionOf(onWindows, launch, windows)).merged).toBe('Global.\n\n--- project-doc ---\n\nAgents.\r\n');
  });

  const macos = { platform: 'darwin', ignoresCase: true, home: '/Users/ann' };

  test('Claude Code on macOS, in a project that is opened through a link', () => {
    const files = {
      '/Library/Application Support/ClaudeCode/.claude/rules/a.md': 'Managed.',
      '/etc/claude-code/CLAUDE.md': 'Linux only.',
      '/tmp': { symlink: 'private/tmp' },
      '/private/tmp/app/Claude.md': '@a.md',
      '/private/tmp/app/a.md': 'A.',
      '/private/tmp/app/.claude/rules/ts.md': '---\npaths: "*.ts"\n---\nTypes.',
      '/Users/ann/.claude/projects/-private-tmp-app/memory/MEMORY.md': 'Memory.',
    };
    expect(loaded(claude(sessionOf(files, { cwd: '/tmp/app', root: '/tmp/app' }, macos), '/tmp/app/a.ts'))).toEqual([
      '/Library/Application Support/ClaudeCode/.claude/rules/a.md',
      '/tmp/app/CLAUDE.md',
      '/tmp/app/a.md',
      '/Users/ann/.claude/projects/-private-tmp-app/memory/MEMORY.md',
      '/tmp/app/.claude/rules/ts.md',
    ]);
  });

  test('a name in lower case is checked like any other where the disk ignores case', () => {
    const findings = findingsIn(workspaceOf('//- claude.md\n@./gone.md\n//- web/agents.md\nWeb.\n', macos));
    expect(findings.map(({ rule }) => rule)).toEqual(['import-not-found']);
  });
});

describe('secrets', () => {
  test.each([
    ['.env', 'export A=hunter2\n# OLD=hunter2\nB="x\nhunter2\n"\nC = hunter2 # note\r\nD: hunter2', 'export A=••••'],
    ['prod.env', 'KEY=-----BEGIN KEY-----\r\nhunter2hunter2hunter2\r\nhunter2==\r\n', 'KEY=••••'],
    ['.netrc', 'machine a password hunter2', '••••'],
    ['.mcp.json', '{ "mcpServers": { "db": { "env": { "URL": "hunter2" }, "headers": { "X": "hunter2" } } } }', '"db"'],
    ['.mcp.json', '{ "env": { "URL": "hunter2" ', '"env"'],
    ['config.toml', '[mcp_servers.db.env]\nURL = "hunter2"', 'URL'],
  ])('%s is shown without its values', (name, text, kept) => {
    const session = sessionOf({
      '/repo/CLAUDE.md': `@${name}`,
      [`/repo/${name}`]: text,
      '/repo/AGENTS.md': { symlink: name },
    });
    for (const answer of [claude(session), codex(session)]) {
      expect(answer.merged).toContain(kept);
      expect(JSON.stringify(answer)).not.toContain('hunter2');
    }
  });

  test('an untrusted folder pulls no outside file into an answer', () => {
    const { files } = parseFixture(`
//- ~/private/MEMORY.md
hunter2
//- ~/.claude.json
{ "projects": { "/repo": { "hasClaudeMdExternalIncludesApproved": true } } }
//- ~/.codex/config.toml
projects."/repo".trust_level = "trusted"
//- CLAUDE.md
@~/private/MEMORY.md
//- AGENTS.md -> /home/user/private/MEMORY.md
//- .claude/rules/a.md -> /home/user/private/MEMORY.md
//- .claude/settings.json
{ "autoMemoryDirectory": "~/private" }
//- .codex/config.toml
model_instructions_file = "~/private/MEMORY.md"
`);
    const answers = (untrustedFolders) => {
      const session = sessionFor(new Workspace(memoryHost(files), { untrustedFolders }), {
        cwd: '/repo',
        root: '/repo',
      });
      return [claude(session), codex(session)].map((answer) => JSON.stringify(answer).includes('hunter2'));
    };
    expect(answers([])).toEqual([true, true]);
    expect(answers(['/repo'])).toEqual([false, false]);
  });
});
