import { quote } from '../../../model/wording';
import { hookRecipes } from '../../shared/templates/hooks';
import { marketplaceEntry, pluginFiles, serverLaunch, skillFile, SUBAGENT } from '../../shared/templates/parts';
import { markdownFile, type Recipes, Refusal } from '../../shared/templates/scaffold';
import { RESERVED_NAMES } from '../mcp/schema';
import pathRuleBody from './files/path-rule.md?raw' with { type: 'text' };
import { secondOpinion } from './second-opinion';

function refuseReserved(name: string, reserved: readonly string[]): void {
  if (reserved.includes(name)) throw new Refusal(`Claude Code keeps the name ${quote(name)} for itself.`);
}

export const RECIPES: Recipes = {
  skill({ name }) {
    refuseReserved(name, ['synced']);
    return { steps: [skillFile('.claude/skills', name)], defines: [{ kind: 'skill', name }] };
  },
  subagent({ name }) {
    const frontmatter = { name, description: SUBAGENT.description, tools: 'Read, Grep, Glob' };
    return {
      steps: [markdownFile(`.claude/agents/${name}.md`, frontmatter, SUBAGENT.prompt)],
      defines: [{ kind: 'subagent', name }],
    };
  },
  'path-rule': ({ name, target }) => ({
    steps: [markdownFile(`.claude/rules/${name}.md`, { paths: [target] }, pathRuleBody)],
  }),
  'mcp-server'({ name, target }) {
    refuseReserved(name, RESERVED_NAMES);
    const launch = serverLaunch(target);
    // A URL without a type is skipped (mcp-url-no-type).
    const value = 'url' in launch ? { type: 'http', ...launch } : launch;
    return {
      steps: [{ path: '.mcp.json', keys: ['mcpServers', name], value }],
      defines: [{ kind: 'mcp-server', name }],
    };
  },
  plugin: (answers) => ({
    steps: [
      ...pluginFiles(answers.name, '.claude-plugin'),
      marketplaceEntry(answers, '.claude-plugin/marketplace.json', { owner: { name: 'Project maintainers' } }),
    ],
    notes: [`Try it with: claude --plugin-dir plugins/${answers.name}`],
  }),
  ...hookRecipes(() => ({
    scriptsFolder: '.claude/hooks',
    file: '.claude/settings.json',
    locate: (path) => `"\${CLAUDE_PROJECT_DIR}/${path}"`,
  })),
  'second-opinion': secondOpinion,
};
