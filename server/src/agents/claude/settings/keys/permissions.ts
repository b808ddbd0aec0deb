import type { Effect } from '../../../../model/effect';
import { boolean, list, oneOf, record } from '../../../../schema/forms';
import type { Fields, ListSchema } from '../../../../schema/schema';
import { checkOverridden } from '../../permissions/overridden';
import { ruleSchema } from '../../permissions/schema';
import { lenient, SKIPS_ITEM } from '../consequences';
import { disabler, onByDefault, strings } from './common';
import { SANDBOX } from './sandbox';

const MODES = ['default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'];

function rules(effect: Effect, description: string): ListSchema {
  return list({ ...ruleSchema(effect), onInvalid: SKIPS_ITEM }, description);
}

export function permissionKeys(): Fields {
  const disableAutoMode = disabler('Takes auto mode away.');
  const forEmbedders = lenient(strings('For a program that starts Claude Code and passes `--settings`.'));
  return {
    permissions: record(
      {
        allow: rules('allow', 'What runs without asking. In shared project settings, only once the folder is trusted.'),
        ask: rules('ask', 'What always needs your approval. It wins over `allow`.'),
        deny: rules('deny', 'What is refused. It wins over `ask` and `allow`, from whichever file.'),
        defaultMode: oneOf(MODES, 'What happens when no rule decides. `manual` is another name for `default`.', {
          default: 'default',
        }),
        additionalDirectories: strings('Further working directories, besides the start folder.'),
        disableBypassPermissionsMode: disabler('Takes the mode `bypassPermissions` away.'),
        disableAutoMode,
        blockReadsOutsideWorkingDirectories: boolean('File tools never read outside the working directories.'),
        blockWritesOutsideWorkingDirectories: boolean('File tools never write outside the working directories.'),
        denyInsteadOfPrompting: boolean('Refuses whatever would need approval, instead of waiting for it.'),
        webFetchAllowRulesSkipAsk: boolean('Lets managed allow rules for a site beat a managed ask rule for WebFetch.'),
        blockReadsExemptPaths: forEmbedders,
        workingDirectoriesAsGiven: forEmbedders,
        workingDirectoriesExclude: forEmbedders,
      },
      'Which tool calls run, need approval or are refused.',
      { guarded: true, check: checkOverridden },
    ),
    allowManagedPermissionRulesOnly: boolean('Ignores the permission rules of all but managed settings.'),
    sandbox: SANDBOX,
    autoMode: record(
      {
        environment: strings('What the classifier should know about your infrastructure.'),
        allow: strings('What it should let through, in plain words.'),
        soft_deny: strings('What it should block unless you asked for it.'),
        hard_deny: strings('What it should always block.'),
        classifyAllShell: boolean('Sends every shell command to it, whatever the allow rules say.'),
      },
      'Guidance for the classifier of auto mode. In each list, `$defaults` keeps the built-in entries.',
      { guarded: true },
    ),
    disableAutoMode,
    useAutoModeDuringPlan: onByDefault('Whether plan mode leaves approvals to the classifier of auto mode.'),
    skipAutoPermissionPrompt: boolean('You have accepted the notice about auto mode.'),
    skipDangerousModePermissionPrompt: boolean('You have accepted the warning about `bypassPermissions`.'),
  };
}
