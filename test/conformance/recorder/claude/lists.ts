import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { CLAUDE_EVENTS } from '../../../../server/src/agents/claude/hooks/events';
import { BUILT_IN_SKILLS, BUNDLED_NAMES, COMMAND_NAMES } from '../../../../server/src/agents/claude/listing/built-ins';
import { DEFAULT_MODEL, MODELS_TO_PICK } from '../../../../server/src/agents/claude/listing/models';
import { TOOL_ALIASES, TOOLS } from '../../../../server/src/agents/claude/permissions/tools';
import { settingsSchema } from '../../../../server/src/agents/claude/settings/schema';
import { dottedKeys, keySides, type List, named, type Sides } from '../lists';
import { nameOfEntry } from '../reducing';
import { askProgram, type Sandbox } from '../sandbox';
import { declaredKeys, declaredNames, readDeclarations } from './declarations';
import { skillsIn, textsOf } from './prompt';
import { captureTurn, initOf, type Turn } from './turn';

export function claudeLists(sandbox: Sandbox): List[] {
  const turn = captureTurn(sandbox, { files: {} });
  const program = readFileSync(join(sandbox.installation, 'node_modules/.bin/claude'));
  const hasWord = (word: string): boolean => program.includes(word);
  const declarations = (): string => readDeclarations(sandbox.installation);
  return [
    {
      title: 'Settings keys',
      source: 'settings/keys/',
      read: () =>
        keySides(dottedKeys(settingsSchema('user')), declaredKeys(declarations(), 'Settings'), (key) =>
          hasWord(key.replace(/.*\./, '')),
        ),
    },
    {
      title: 'Hook events',
      source: 'hooks/events.ts',
      read: () => ({
        ours: named(CLAUDE_EVENTS.events.keys()),
        theirs: named(declaredNames(declarations(), 'HOOK_EVENTS')),
        stillHas: hasWord,
      }),
    },
    { title: 'Tools', source: 'permissions/tools.ts', read: () => toolSides(sandbox, turn, declarations()) },
    { title: 'Models', source: 'listing/models.ts', read: () => modelSides(sandbox, turn, hasWord) },
    { title: 'Listed built-in skills', source: 'listing/built-ins.ts', read: () => listedSkillSides(turn) },
    {
      title: 'Names of built-in skills',
      source: 'listing/built-ins.ts',
      read: () => ({
        ours: named([...BUNDLED_NAMES, ...COMMAND_NAMES]),
        theirs: named(initOf(turn)?.skills ?? []),
        stillHas: (name) => !BUNDLED_NAMES.has(name) || BUILT_IN_SKILLS.some((skill) => skill.name === name),
      }),
    },
  ];
}

/** Claude Code complains of each deny rule whose tool it does not know (rule-known-tools, rule-retired-tools). */
function toolSides(sandbox: Sandbox, turn: Turn, declarations: string): Sides {
  const ours = [...TOOLS.keys(), ...TOOL_ALIASES.keys()];
  const offered = [...(initOf(turn)?.tools ?? []), ...declaredNames(declarations, 'BUILTIN_TOOL_NAMES')];
  const control = 'NoSuchTool';
  const settings = JSON.stringify({ permissions: { deny: [...ours, control] } });
  const { stderr, debug } = captureTurn(sandbox, { files: { '/repo/.claude/settings.json': settings } });
  const complaints = [stderr, ...debug].join('\n').matchAll(/(\w+)" matches no known tool|removed tool: (\w+)/g);
  const unknown = new Set([...complaints].map(([, name, removed]) => name ?? removed));
  if (!unknown.has(control)) throw new Error('this version does not complain of unknown tools');
  return { ours: named(ours), theirs: named(offered), stillHas: (name) => !unknown.has(name) };
}

function modelSides(sandbox: Sandbox, turn: Turn, hasWord: (word: string) => boolean): Sides {
  const offered = askProgram<string[]>(sandbox, { files: {} }, 'claude-models');
  const withDefault = (models: readonly string[], model = ''): Sides['ours'] =>
    new Map([...named(models), ['the default', model]]);
  return {
    ours: withDefault(MODELS_TO_PICK, DEFAULT_MODEL),
    theirs: withDefault(offered, initOf(turn)?.model),
    stillHas: (model) => hasWord(model.replace('[1m]', '')),
  };
}

function listedSkillSides({ requests }: Turn): Sides {
  const entries = textsOf(requests[0]?.messages ?? []).flatMap(skillsIn);
  return {
    ours: new Map(BUILT_IN_SKILLS.map(({ name, width }) => [name, `width ${width}`])),
    theirs: new Map(entries.map((entry) => [nameOfEntry(entry), `width ${stringWidth(`- ${entry}`)}`])),
  };
}
