import { expect, test } from 'vitest';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { referencesOf } from '../../server/src/features/authoring/navigation';
import { outlineOf } from '../../server/src/features/authoring/outline';
import { fileFindings } from '../../server/src/features/file-findings';
import { parseFixture, sessionOf } from '../support/fixture';

const { files } = parseFixture(`
//- .claude/skills/deploy/SKILL.md
---
name: deploy
description: "Use when: 配備 😀"
allowed-tools: [Read, "Bash(git *)"]
paths:
  - "src/**/*.{ts,js}"
hooks:
  PreToolUse:
    - matcher: Bash|Edit
      hooks:
        - { type: command, command: ./check.sh }
---
Run !\`git status\` on $ARGUMENTS, see [notes](notes.md) in \${CLAUDE_SKILL_DIR}.
//- .claude/agents/reviewer.md crlf
---
name: reviewer
description: Reviews.
tools: Read, Grep
skills: [deploy]
---
//- .claude/rules/web.md bom
---
paths: apps/web/**
---
//- CLAUDE.md
See @docs/a.md and <!-- not --> @~/b.md.
//- .claude/settings.json
{ "permissions": { "allow": ["Read(./a/**)", "mcp__docs"] }, "env": { "A": "\\u0041" },
  "hooks": { "PreToolUse": [{ "matcher": "(Ba|x)sh", "hooks": [{ "type": "command", "command": "\\"$CLAUDE_PROJECT_DIR\\"/a.sh", "if": "Bash(git *)" }] }] } }
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://\${HOST:-a}/mcp" } } }
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": ["./more"], "author": { "name": "A" } }
//- .codex/config.toml
approval_policy = { granular = { rules = true } }
[mcp_servers."my docs"]
args = ['a', """b"""] # note
[[hooks.PreToolUse]]
matcher = "(?i)bash"
[[skills.config]]
path = "../.agents/skills/a/SKILL.md"
//- .codex/agents/critic.toml
name = "critic"
sandbox_mode = "read-only"
//- .codex/hooks.json
{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "a" }] }] } }
//- .codex/rules/default.rules
GIT = ["git"]
prefix_rule(pattern = GIT + [["push", "pull"]], decision = "prompt", match = ["git push"])
//- .agents/skills/a/agents/openai.yaml
policy:
  allow_implicit_invocation: false
//- .agents/skills/a/SKILL.md
---
description: A.
---
`);

test.each(Object.entries(files).filter(([, { text }]) => text))(
  '%s is served at every offset, whole and cut off there',
  (path, { text }) => {
    const project = sessionOf(files, { assumeTrusted: true });
    const subject = { path, aliases: [path], project };
    let answers = 0;
    for (let offset = 0; offset <= text.length; offset++) {
      for (const version of [text.slice(0, offset), text]) {
        project.workspace.setBuffer(path, version);
        const findings = fileFindings(subject);
        const all = [
          ...completionsAt(subject, offset),
          hoverAt(subject, offset) ?? [],
          referencesOf(subject),
          outlineOf(subject),
          findings,
        ].flat();
        const length = project.workspace.text(path).length;
        expect(
          all.filter(({ span }) => !(0 <= span.start && span.start <= span.end && span.end <= length)),
          `at ${offset}`,
        ).toEqual([]);
        expect(findings.filter(({ rule }) => rule === 'file-not-checked')).toEqual([]);
        answers += all.length;
      }
    }
    expect(answers).toBeGreaterThan(0);
  },
);
