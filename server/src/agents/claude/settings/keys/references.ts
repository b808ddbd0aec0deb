// The keys whose values name files, skills, subagents or servers.
import type { ParsedFile, Reference, Suggestion } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { didYouMean } from '../../../../model/wording';
import { list, mapOf, oneOf, text } from '../../../../schema/forms';
import type { Fields, TextSchema } from '../../../../schema/schema';
import { replaceValue } from '../../../../syntax/edits';
import { entriesOf, type MapNode, spanInString, type StringNode } from '../../../../syntax/tree';
import { isAbsolutePath, isWithin, parentOf, resolvePath } from '../../../../workspace/paths';
import { isMemoryFolder } from '../../instructions/memory';
import { discoverSkills } from '../../listing/discover';
import { locate } from '../../locations';
import { mcpServers } from '../../mcp/load';
import { nameNotFound, subagentValueReferences, suggestSubagents } from '../../own-names';
import { outputStyleName } from '../output-styles';

export function referenceKeys(): Fields {
  return {
    agent: text('A subagent whose prompt, tools and model the main conversation uses.', {
      check: checkMainAgent,
      suggest: suggestSubagents,
      references: subagentValueReferences,
    }),
    outputStyle: outputStyleName(),
    skillOverrides: mapOf(
      oneOf(['on', 'name-only', 'user-invocable-only', 'off']),
      'How the model sees each skill: with its description, by `name-only`, not at all (`user-invocable-only`), or `off` for you too. It does not apply to plugins.',
      { suggest: suggestSkills, references: skillReferences },
    ),
    enabledMcpjsonServers: list(projectServer(), "The approved servers of the project's .mcp.json.", { guarded: true }),
    disabledMcpjsonServers: list(projectServer(), "The refused servers of the project's .mcp.json."),
    claudeMdExcludes: list(
      text(undefined, { check: checkExclusion }),
      'Instruction files to leave out, as globs on their absolute paths, such as `**/vendor/CLAUDE.md`.',
    ),
    autoMemoryDirectory: text('The folder for auto memory: an absolute path, or one from `~/`.', {
      check: checkMemoryFolder,
    }),
    plansDirectory: text('The folder for plans, from the project root.', {
      default: '~/.claude/plans',
      check: checkPlansFolder,
    }),
  };
}

/** (settings-agent-unknown) */
function checkMainAgent(node: StringNode, file: ParsedFile): Problem[] {
  if (node.value === '') return [];
  return nameNotFound(file, node.value, spanInString(file.text, node, 0, node.value.length), {
    noun: 'subagent',
    known: suggestSubagents(file).map(({ label }) => label),
    loss: 'Claude Code starts with its usual prompt and tools',
  });
}

function suggestSkills({ session }: ParsedFile): Suggestion[] {
  return discoverSkills(session)
    .filter(({ scope }) => scope !== 'plugin')
    .map(({ name }) => ({ label: name }));
}

function skillReferences(map: MapNode, file: ParsedFile): Reference[] {
  const paths = new Map(
    discoverSkills(file.session)
      .map(({ name, path }): [string, string] => [name, path])
      .reverse(),
  );
  return entriesOf(map).flatMap(({ key }): Reference[] => {
    const path = paths.get(key.value);
    return path ? [{ span: spanInString(file.text, key, 0, key.value.length), path, names: 'skill' }] : [];
  });
}

function projectServer(): TextSchema {
  const servers = ({ session }: ParsedFile): ReturnType<typeof mcpServers> =>
    mcpServers(session).filter(({ scope }) => scope === 'project');
  return text(undefined, {
    suggest: (file) => servers(file).map(({ name }) => ({ label: name })),
    references: (node, file) =>
      servers(file)
        .filter(({ name }) => name === node.value)
        .map(({ path, offset }) => ({ span: node, path, offset })),
  });
}

/** (excludes-no-match) */
function checkExclusion(node: StringNode, { document }: ParsedFile): Problem[] {
  if (isAbsolutePath(node.value) || /^(?:\*\*|\*\/|[{(!@+])/.test(node.value) || node.value === '') return [];
  const meant = `**/${node.value.replace(/^(?:~|\.\.?)\//, '')}`;
  return [
    {
      rule: 'setting-has-no-effect',
      severity: 'warning',
      span: node,
      message: `Claude Code excludes nothing by this pattern: it is compared with absolute paths.${didYouMean(meant)}`,
      fixes: [{ title: 'Start it with "**/"', edits: [replaceValue(document, node, meant)] }],
    },
  ];
}

function checkMemoryFolder(node: StringNode): Problem[] {
  if (isMemoryFolder(node.value)) return [];
  const message =
    'Claude Code keeps auto memory in its usual place: this must be an absolute path, or a folder below "~/".';
  return [{ rule: 'setting-has-no-effect', severity: 'warning', span: node, message }];
}

/** (settings-plans-outside-project) */
function checkPlansFolder(node: StringNode, { session, path }: ParsedFile): Problem[] {
  const location = locate(session, path);
  // A personal file serves every project, and an absolute path may lie in one of them.
  if (isAbsolutePath(node.value) && location?.scope !== 'project') return [];
  const project = location?.scope === 'project' ? parentOf(location.folder) : session.root;
  if (isWithin(project, resolvePath(project, node.value))) return [];
  const message = 'Claude Code keeps plans in their usual place: this folder must lie inside the project.';
  return [{ rule: 'setting-has-no-effect', severity: 'warning', span: node, message }];
}
