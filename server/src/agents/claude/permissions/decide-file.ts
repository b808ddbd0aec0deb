import type { Session } from '../../../model/session';
import { booleanAt } from '../../../syntax/tree';
import { everySetting } from '../../shared/layers';
import { settingsLayers } from '../settings/layers';
import { byRules, type Judgement } from './judgement';
import type { LoadedRule } from './load';
import { fileRuleMatcher, namesTool } from './match';
import { isInWorkingDirectories, isProtected, leftToMode } from './mode';

/** `tool` is Read, Edit or Write. */
export function judgeFile(session: Session, rules: readonly LoadedRule[], tool: string, path: string): Judgement {
  const covering = fileRuleMatcher(session, rules);
  const isInside = isInWorkingDirectories(session, path);
  const block = `block${tool === 'Read' ? 'Reads' : 'Writes'}OutsideWorkingDirectories`;
  if (!isInside && everySetting(settingsLayers(session), 'permissions', block).some(({ value }) => booleanAt(value)))
    return { decision: 'deny', reason: `The setting ${block} refuses this file, whatever the rules say.`, matched: [] };
  // `Write(*)` allows only the working directories, where `Write` allows every path (explain-whole-tools).
  const forTool = (name: string): LoadedRule[] =>
    rules.filter(
      (rule) =>
        rule.pattern === undefined &&
        namesTool(rule, name) &&
        (isInside || rule.effect !== 'allow' || rule.writtenPattern === undefined),
    );
  const [reads, edits] = [[...forTool('Read'), ...covering('Read', path)], covering('Edit', path)];
  if (tool === 'Read') {
    const ruled = byRules([...reads, ...edits.filter(({ effect }) => effect === 'allow')]);
    if (ruled) return ruled;
    return isInside
      ? undecided('No rule matches. Claude Code reads files in its working directories without asking.', true)
      : undecided(`No rule matches, and the file lies outside the working directories. ${leftToMode(session)}`);
  }
  // A file that may not be read may not be changed either (explain-paths).
  const ruled = byRules([...forTool(tool), ...edits, ...reads.filter(({ effect }) => effect === 'deny')]);
  if (isProtected(path) && (!ruled || ruled.decision === 'allow')) {
    const reason = `No allow rule counts for this file, which Claude Code protects. ${leftToMode(session)}`;
    return { ...undecided(reason), matched: ruled?.matched ?? [] };
  }
  return ruled ?? undecided(`No rule matches. ${leftToMode(session, { isEdit: isInside })}`);
}

function undecided(reason: string, needsNoApproval = false): Judgement {
  return { decision: 'default', reason, matched: [], needsNoApproval };
}
