// Text that Codex sends apart from the merged AGENTS.md files.
import type { InstructionFile } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { formatNumber } from '../../../model/wording';
import { booleanAt, stringAt } from '../../../syntax/tree';
import { child } from '../../../workspace/paths';
import { everySetting, type Setting, strongestSetting } from '../../shared/layers';
import { isFeatureOn } from '../config/feature-flags';
import { resolveConfigPath } from '../config/keys/forms';
import { configFiles, configLayers, configValue, type ConfigLayer } from '../config/layers';
import { codexHome } from '../locations';
import { trimmedText } from './text';

const MAX_MEMORY_BYTES = 10_000;
const BYTES_PER_TOKEN = 4;

/** The file beats the `instructions` key (extra-instructions). */
export function systemPrompt(session: Session): InstructionFile[] {
  const { workspace } = session;
  const inline = inlineTexts(session, 'instructions', 'system');
  const setting = strongestSetting(configLayers(session), 'model_instructions_file');
  const written = stringAt(setting?.value);
  if (!setting || written === undefined) return inline;
  const path = resolveConfigPath({ session, path: setting.layer.path }, written);
  const row = { path, when: 'start', scope: setting.layer.scope, role: 'system' } as const;
  const file: InstructionFile = workspace.mayPull(setting.layer.path, path)
    ? { ...row, status: 'loaded', text: trimmedText(workspace, path) }
    : { ...row, status: 'skipped', text: '', reason: 'not shown: it lies outside this untrusted folder' };
  return [file, ...inline.map((each) => skipped(each, each.reason ?? 'model_instructions_file is taken instead'))];
}

/** The key in each layer that sets it. The strongest is sent, untrimmed (instructions-blank-keys). */
export function inlineTexts(session: Session, key: string, role: 'system' | 'developer'): InstructionFile[] {
  const settings = everySetting(configFiles(session), key).filter(({ value }) => stringAt(value));
  const winner = strongestSetting(configLayers(session), key)?.layer;
  return settings.map(({ value, layer }: Setting<ConfigLayer>) => {
    const source = { path: layer.path, offset: value.start };
    const file: InstructionFile = {
      path: `<${key}>`,
      when: 'start',
      scope: layer.scope,
      role,
      status: 'loaded',
      text: stringAt(value) ?? '',
      source,
    };
    return layer === winner ? file : skipped(file, layer.inactive ?? 'a stronger configuration file sets it too');
  });
}

export function memoryPath(session: Session): string | undefined {
  const home = codexHome(session);
  return home && child(home, 'memories/memory_summary.md');
}

export function memorySummary(session: Session): InstructionFile[] {
  const path = memoryPath(session);
  const text = path ? trimmedText(session.workspace, path) : '';
  if (!path || text === '') return [];
  const file: InstructionFile = { path, when: 'start', scope: 'memory', role: 'memory', status: 'loaded', text };
  if (!isFeatureOn(session, 'memories')) return [skipped(file, 'features.memories is off')];
  if (booleanAt(configValue(session, 'memories', 'use_memories')) === false)
    return [skipped(file, 'memories.use_memories is off')];
  const bytes = Buffer.from(text);
  if (bytes.length <= MAX_MEMORY_BYTES) return [file];
  // Each half keeps whole characters only (memories-cut).
  const head = bytes
    .subarray(0, MAX_MEMORY_BYTES / 2)
    .toString()
    .replace(/\uFFFD$/, '');
  const tail = bytes
    .subarray(-MAX_MEMORY_BYTES / 2)
    .toString()
    .replace(/^\uFFFD{1,3}/, '');
  const lostTokens = Math.ceil((bytes.length - MAX_MEMORY_BYTES) / BYTES_PER_TOKEN);
  const start = session.workspace.text(path)?.indexOf(head) ?? 0;
  const limit = `${formatNumber(MAX_MEMORY_BYTES)} bytes`;
  const cut = {
    span: { start: start + head.length, end: start + text.length - tail.length },
    reason: `Codex does not send this text: it cuts the middle out of a memory summary over ${limit}.`,
  };
  return [
    {
      ...file,
      status: 'truncated',
      text: `${head}…${lostTokens} tokens truncated…${tail}`,
      reason: `its middle is cut out, to leave ${limit}`,
      cut,
    },
  ];
}

function skipped(file: InstructionFile, reason: string): InstructionFile {
  return { ...file, status: 'skipped', text: '', reason };
}
