import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { Fields, MapSchema } from '../../../../schema/schema';
import { lenient } from '../consequences';
import { disabler, helper, onByDefault, strings } from './common';

const WAITS = ['60s', '5m', '10m', 'never'];
const THEMES = ['auto', 'dark', 'light', 'dark-daltonized', 'light-daltonized', 'dark-ansi', 'light-ansi'];
const CHANNELS = ['auto', 'iterm2', 'terminal_bell', 'iterm2_with_bell', 'kitty', 'ghostty', 'notifications_disabled'];

function fromCommand(description: string, more: Fields = {}): MapSchema {
  const fields = { type: oneOf(['command'], 'Always `command`.'), command: helper('The shell command to run.') };
  return record({ ...fields, ...more }, description, {
    required: ['type', 'command'],
    example: { type: 'command', command: '${1:command}' },
  });
}

export const INTERFACE_KEYS: Fields = {
  statusLine: fromCommand('A command whose output is shown below the prompt. It gets the session as JSON on stdin.', {
    padding: number('Extra space beside the line, in columns.'),
    refreshInterval: lenient(number('Also runs the command every so many seconds.', { min: 1 })),
    hideVimModeIndicator: boolean('Hides the built-in indicator of the Vim mode.'),
  }),
  subagentStatusLine: lenient({
    ...fromCommand("A command that gives each subagent's status line. It is due to be removed."),
    deprecated: true,
  }),
  fileSuggestion: fromCommand('A command that supplies the files offered after `@`.'),
  respectGitignore: onByDefault('Leaves ignored files out of those offered after `@`.'),
  theme: lenient(oneOf(THEMES, 'The colour theme.', { open: true })),
  tui: oneOf(['default', 'fullscreen'], 'Whether the interface takes over the whole terminal screen.'),
  viewMode: lenient(oneOf(['default', 'verbose', 'focus'], 'How much of the transcript is shown at the start.')),
  defaultView: oneOf(['chat', 'transcript'], 'Whether to show only the messages meant for you, or everything.'),
  verbose: boolean('Shows the output of tools in full.'),
  editorMode: lenient(oneOf(['normal', 'vim'], 'The key bindings of the prompt.')),
  keybindingFlavor: lenient(oneOf(['classic', 'readline'], 'No longer has any effect.', { deprecated: true })),
  vimInsertModeRemaps: lenient(mapOf(anything(), 'Pairs of keys that leave insert mode, such as `{"jj": "<Esc>"}`.')),
  spellcheck: lenient(
    record(
      {
        enabled: boolean('Turns it on.', { default: false }),
        checker: oneOf(['auto', 'aspell', 'hunspell', 'ispell'], 'The installed program to use.', { open: true }),
        language: text('The dictionary, such as `en_GB`.'),
        color: text('The colour of misspelt words.'),
      },
      'Underlines misspelt words in the prompt.',
    ),
  ),
  emojiCompletionEnabled: onByDefault('Completes `:name:` to an emoji in the prompt.'),
  promptSuggestionEnabled: onByDefault('Suggests a next prompt.'),
  spinnerTipsEnabled: onByDefault('Shows tips while Claude works.'),
  spinnerTipsOverride: lenient(
    record(
      {
        tips: list(either([text(), mapOf(anything())]), 'The tips.'),
        tipsFile: text('A JSON file with a list of tips.'),
        excludeDefault: boolean('Leaves out the built-in tips.'),
        label: text('The word before each tip.', { default: 'Tip' }),
      },
      'Your own tips to show while Claude works.',
    ),
  ),
  spinnerVerbs: record(
    {
      mode: oneOf(['append', 'replace'], 'Whether they join the built-in words or take their place.'),
      verbs: strings('The words.'),
    },
    'Your own words to show while Claude works.',
    { required: ['mode', 'verbs'] },
  ),
  syntaxHighlightingDisabled: boolean('Shows diffs without syntax colours.'),
  maxProseWidth: lenient(number('The width at which answers wrap, in columns.', { integer: true, min: 40 })),
  prefersReducedMotion: boolean('Cuts down on animation.'),
  autoScrollEnabled: boolean('In full screen, follows the end of the conversation.'),
  wheelScrollAccelerationEnabled: boolean('In full screen, scrolls faster as the wheel turns faster.'),
  showTurnDuration: boolean('Shows how long each turn took.'),
  showMessageTimestamps: boolean('Shows when each message came.'),
  showClearContextOnPlanAccept: boolean('Offers to clear the context when you approve a plan.', { default: false }),
  timeFormat: oneOf(
    ['auto', '12-hour', '24-hour', '24-hour-utc'],
    'How times are shown: a name or a strftime pattern.',
    {
      open: true,
    },
  ),
  timeZone: text('The time zone that times are shown in, such as `Asia/Tokyo`.'),
  terminalProgressBarEnabled: boolean("Reports progress to the terminal's own progress bar."),
  terminalTitleFromRename: onByDefault("Whether `/rename` also names the terminal's tab."),
  todoFeatureEnabled: boolean('Shows the panel of tasks.'),
  preferredNotifChannel: lenient(oneOf(CHANNELS, 'How the terminal notifies you.')),
  inputNeededNotifEnabled: boolean('Notifies your phone when a question or an approval is waiting.'),
  agentPushNotifEnabled: boolean('Lets Claude notify your phone of its own accord.'),
  askUserQuestionTimeout: lenient(oneOf(WAITS, "How long Claude's questions wait before it goes on.")),
  dialogExpiry: lenient(oneOf(WAITS, 'How long a dialog that was sent to a remote client waits for an answer.')),
  prUrlTemplate: text('Where links to pull requests lead, with placeholders such as `{owner}` and `{repo}`.'),
  footerLinksRegexes: lenient(
    list(
      record(
        {
          type: oneOf(['regex'], 'The kind of entry.', { open: true }),
          pattern: text('A regular expression to look for in the output.'),
          url: text('The link, where `{name}` is a named group of the pattern.'),
          label: text('The text of the link.'),
        },
        undefined,
        { required: ['type'] },
      ),
      'Links that appear in the footer when the output matches a pattern.',
    ),
  ),
  voice: record(
    {
      enabled: boolean('Turns dictation on.'),
      mode: oneOf(['hold', 'tap'], 'Whether you hold the key, or tap it to start and to stop.', { default: 'hold' }),
      autoSubmit: boolean('Sends the prompt when you let go of the key.'),
    },
    'Dictation.',
  ),
  voiceEnabled: boolean('Turns dictation on.'),
  feedbackSurveyRate: number('The chance that the survey on a session is shown.', { min: 0, max: 1 }),
  feedbackDrafts: oneOf(['notify', 'quiet', 'off'], 'No longer has any effect.', { deprecated: true }),
  disableDeepLinkRegistration: disabler('Keeps Claude Code from registering for `claude-cli://` links.'),
};
