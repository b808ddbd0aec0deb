import { markdownFile, type NewFile, type Scaffold } from '../../shared/templates/scaffold';
import agentsModule from './files/second-opinion/agents.mjs?raw' with { type: 'text' };
import askBoth from './files/second-opinion/ask-both.md?raw' with { type: 'text' };
import askOne from './files/second-opinion/ask-one.md?raw' with { type: 'text' };
import background from './files/second-opinion/background.md?raw' with { type: 'text' };
import codexPage from './files/second-opinion/codex.md?raw' with { type: 'text' };
import consultScript from './files/second-opinion/consult.mjs?raw' with { type: 'text' };
import failuresPage from './files/second-opinion/failures.md?raw' with { type: 'text' };
import geminiPage from './files/second-opinion/gemini.md?raw' with { type: 'text' };
import geminiPolicy from './files/second-opinion/gemini-policy.toml?raw' with { type: 'text' };
import statusScript from './files/second-opinion/status.mjs?raw' with { type: 'text' };

const SKILLS = '.claude/skills';
const SHARED = `${SKILLS}/second-opinion`;

/** `{{word}}` in the body is filled from `words`. */
function consultingSkill(name: string, description: string, body: string, words: Record<string, string>): NewFile {
  const command = `node "\${CLAUDE_SKILL_DIR}/../second-opinion/scripts/consult.mjs" ${words.agent}`;
  const frontmatter = {
    name,
    description,
    'argument-hint': '[question]',
    // Only the user decides that data leaves for another service.
    'disable-model-invocation': true,
    'allowed-tools': [`Bash(${command} *)`],
  };
  const filled = body.replace(/\{\{(\w+)\}\}/g, (_, word: string) => words[word] ?? command);
  return markdownFile(`${SKILLS}/${name}/SKILL.md`, frontmatter, filled);
}

export function secondOpinion(): Scaffold {
  const backgroundFrontmatter = {
    name: 'second-opinion',
    description:
      'How /codex, /gemini and /multi-ai work. Use when one of them fails, or to check whether the Codex and Gemini CLIs are installed and signed in.',
    'user-invocable': false,
    'allowed-tools': ['Bash(node "${CLAUDE_SKILL_DIR}/scripts/status.mjs")'],
  };
  return {
    steps: [
      consultingSkill('multi-ai', 'Asks Codex and Gemini the same question and compares their answers.', askBoth, {
        agent: 'both',
      }),
      consultingSkill('codex', "Asks OpenAI's Codex for a second opinion.", askOne, {
        agent: 'codex',
        title: 'Codex',
        company: 'OpenAI',
      }),
      consultingSkill('gemini', "Asks Google's Gemini for a second opinion.", askOne, {
        agent: 'gemini',
        title: 'Gemini',
        company: 'Google',
      }),
      markdownFile(`${SHARED}/SKILL.md`, backgroundFrontmatter, background),
      { path: `${SHARED}/references/codex.md`, text: codexPage },
      { path: `${SHARED}/references/gemini.md`, text: geminiPage },
      { path: `${SHARED}/references/failures.md`, text: failuresPage },
      { path: `${SHARED}/scripts/consult.mjs`, text: consultScript },
      { path: `${SHARED}/scripts/status.mjs`, text: statusScript },
      { path: `${SHARED}/scripts/agents.mjs`, text: agentsModule },
      { path: `${SHARED}/scripts/gemini-policy.toml`, text: geminiPolicy },
    ],
    defines: ['multi-ai', 'codex', 'gemini', 'second-opinion'].map((name) => ({ kind: 'skill', name })),
    notes: [
      'These skills send your question, and the files that the other agent reads, to OpenAI or Google.',
      `They need Node.js 20 or later. Check the rest with: node ${SHARED}/scripts/status.mjs`,
    ],
  };
}
