import { anything, boolean, either, list, number, oneOf, record, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import { lenient } from '../consequences';
import { onByDefault, strings } from './common';

export const SESSION_KEYS: Fields = {
  $schema: text('A JSON Schema for editors. Claude Code takes any text.'),

  attribution: either(
    [
      record({
        commit: text('The text for commits, trailers included. Empty for none.'),
        pr: text('The text for pull requests. Empty for none.'),
        sessionUrl: boolean('Whether work from a web or remote session links to that session.'),
      }),
      boolean(),
    ],
    'How commits and pull requests credit Claude. `false` leaves it out of both.',
  ),
  includeCoAuthoredBy: boolean('Credits Claude in commits and pull requests. `attribution` has taken its place.', {
    default: true,
    deprecated: true,
  }),
  includeGitInstructions: onByDefault('Sends the built-in instructions on commits and pull requests.'),
  // (settings-cleanup-zero)
  cleanupPeriodDays: number('How many days transcripts are kept.', { integer: true, min: 1, default: 30 }),
  desktopSessionCleanupPeriodDays: number("How many days the desktop app's transcripts are kept. 0 is no limit.", {
    integer: true,
    min: 0,
    default: 0,
  }),
  autoMemoryEnabled: onByDefault('Whether Claude keeps notes of its own on a project, and reads them at the start.'),
  autoDreamEnabled: boolean('Tidies those notes of auto memory in the background.'),
  fileCheckpointingEnabled: boolean('Saves files before each edit, for `/rewind`.'),
  defaultShell: oneOf(['bash', 'powershell'], 'The shell for commands that you type after `!`.', { default: 'bash' }),
  respondToBashCommands: onByDefault('Whether Claude answers after a command that you typed after `!`.'),
  bashEditDiffEnabled: boolean('Shows a diff of the files that a shell command changed.'),
  bashOutputMaxChars: lenient(
    number("How much of a command's output the model gets. It is held between 4,000 and 128,000.", {
      integer: true,
      above: 0,
      default: 30_000,
    }),
  ),
  taskOutputMaxChars: lenient(number('No longer has any effect.', { above: 0, deprecated: true })),
  disableWindowsBashCommandSplit: boolean('On Windows, passes each command to bash as one argument.'),
  skipWebFetchPreflight: boolean("Fetches pages without first asking Anthropic's blocklist."),
  worktree: record(
    {
      symlinkDirectories: strings('Folders to link from the main checkout, such as `node_modules`.'),
      sparsePaths: strings('The only folders to check out.'),
      baseRef: oneOf(['fresh', 'head'], "Whether to branch from the remote's default branch or from HEAD.", {
        default: 'fresh',
      }),
      bgIsolation: lenient(
        oneOf(['worktree', 'none'], 'Whether background sessions must edit in a worktree.', { default: 'worktree' }),
      ),
      location: lenient(text("Where the desktop app's SSH sessions get their worktrees.")),
    },
    'How git worktrees are made.',
  ),
  enableWorkflows: boolean('Turns workflows on or off for you.'),
  disableWorkflows: boolean('Turns workflows off.'),
  workflowKeywordTriggerEnabled: onByDefault('Whether the word "ultracode" in a prompt starts a workflow.'),
  workflowSizeGuideline: oneOf(['unrestricted', 'small', 'medium', 'large'], 'How many agents a workflow should use.'),
  ultracode: lenient(boolean('Has Claude organize its work as workflows throughout the session.')),
  enableArtifact: boolean('Turns artifacts on or off. Project and local settings can only turn them off.'),
  disableArtifact: boolean('Turns artifacts off. `enableArtifact` has taken its place.', { deprecated: true }),
  disableAgentView: boolean('Turns off `claude agents` and background sessions.'),
  daemonColdStart: oneOf(
    ['transient', 'ask'],
    'Whether to start the background service for now, or offer to install it.',
  ),
  teammateMode: lenient(oneOf(['auto', 'tmux', 'iterm2', 'in-process'], 'Where the members of an agent team run.')),
  crossSessionInbound: lenient(
    oneOf(['accept', 'hold', 'refuse'], 'What becomes of messages from your other sessions.'),
  ),
  isolatePeerMachines: boolean('Asks before a message goes to a session on another machine.'),
  disableRemoteControl: boolean('Turns Remote Control off.'),
  remoteControlAtStartup: boolean('Starts Remote Control with every session.'),
  autoUploadSessions: boolean('Copies sessions to claude.ai, for viewing only.'),
  disableReplyCheck: boolean('On a self-hosted runner, stops prompting Claude again when a turn ends with no reply.'),
  remote: record({ defaultEnvironmentId: text('The environment that they use.') }, 'Sessions in the cloud.'),
  sshConfigs: list(
    record(
      {
        id: text('Tells this connection apart across settings files.'),
        name: text('The name that is shown.'),
        sshHost: text('`user@host`, a host, or an alias from your SSH configuration.'),
        sshPort: number('The port.', { integer: true, default: 22 }),
        sshIdentityFile: text('The file of the private key.'),
        startDirectory: text('The folder to start in on that host.'),
      },
      undefined,
      { required: ['id', 'name', 'sshHost'] },
    ),
    'SSH connections to offer.',
  ),
  sshHostCommands: lenient(
    list(anything(), 'SSH connections of the desktop app whose host a command supplies.', { secret: true }),
  ),
  autoUpdatesChannel: oneOf(['latest', 'stable', 'rc'], 'Which releases updates come from.'),
  minimumVersion: text('A version that updates never go below.'),
};
