import type { ParsedFile } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { Fields, Place } from '../../../../schema/schema';
import type { NumberNode } from '../../../../syntax/tree';
import { violation } from '../../../shared/mistakes';
import { lenient } from '../consequences';
import { helper, strings } from './common';

const PROVIDERS = ['anthropic', 'customEndpoint', 'bedrock', 'vertex', 'foundry', 'anthropicAws', 'mantle', 'gateway'];

function checkRefreshInterval({ value }: NumberNode, file: ParsedFile, place: Place): Problem[] {
  return value > 0 && value < 60_000 ? [violation(file, place, { reason: 'it must be 0, or at least 60,000.' })] : [];
}

export const ORGANIZATION_KEYS: Fields = {
  apiKeyHelper: helper('A command that prints the API key.'),
  customHeadersHelper: helper('A command that prints further headers for model requests, as JSON.'),
  proxyAuthHelper: helper('A command that prints the Proxy-Authorization header.'),
  otelHeadersHelper: helper('A command that prints the headers for OpenTelemetry.'),
  awsAuthRefresh: helper('A command that signs in to AWS again.'),
  awsCredentialExport: helper('A command that prints AWS credentials.'),
  gcpAuthRefresh: helper('A command that signs in to Google Cloud again.'),
  processWrapper: helper("A launcher that Claude Code's background processes are started through."),
  forceLoginMethod: lenient(oneOf(['claudeai', 'console', 'gateway'], 'The only way to sign in.')),
  forceLoginOrgUUID: either([text(), list(text())], 'The organization, or organizations, that users must sign in to.'),
  forceLoginGatewayUrl: lenient(text('The gateway to sign in to.')),
  gatewayInternalNetworks: lenient(strings('The IPv4 blocks that your gateway lies in.')),
  inferenceIdpOidc: lenient(mapOf(anything(), 'The identity provider for signing in to a gateway.', { secret: true })),
  allowNestedModelAccessUnderForceLogin: boolean(
    "On a self-hosted runner, lets a Claude Code that a session starts use the runner's access to models.",
  ),
  allowedProviders: lenient(list(oneOf(PROVIDERS), 'The only API providers that may be used on this machine.')),
  attributionProject: text('The claude.ai project that usage is reported under.'),
  attributionProjectPolicy: lenient(
    record({ default: text('The project for users who name none.') }, 'The default for `attributionProject`.'),
  ),
  claudeMd: text('Instructions for every session, sent as a managed CLAUDE.md is.'),
  policyHelper: lenient(
    record(
      {
        path: text('The absolute path of the program.'),
        timeoutMs: number('How long it may take.', { integer: true, min: 1000 }),
        refreshIntervalMs: number('How often it runs again: 0 for never, or at least 60,000.', {
          integer: true,
          min: 0,
          check: checkRefreshInterval,
        }),
      },
      'A program that supplies managed settings at the start.',
      { required: ['path'], guarded: true },
    ),
  ),
  forceRemoteSettingsRefresh: boolean('Starts only once the managed settings have been fetched afresh.'),
  managedSourcesBehavior: oneOf(['first-wins', 'merge'], 'How several sources of managed settings combine.', {
    default: 'first-wins',
  }),
  parentSettingsBehavior: oneOf(['first-wins', 'merge'], "Whether an embedding program's managed settings count too."),
  wslInheritsWindowsSettings: boolean('Applies the managed settings of Windows inside WSL.'),
  requiredMinimumVersion: text('Older versions of Claude Code do not start.'),
  requiredMaximumVersion: text('Newer versions of Claude Code do not start.'),
  downloadsMirrorUrl: text('A mirror to download releases from.'),
};
