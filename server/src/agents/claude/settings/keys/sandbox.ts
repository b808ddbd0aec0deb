import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { ListSchema, MapSchema } from '../../../../schema/schema';
import { lenient } from '../consequences';
import { strings } from './common';

function entries(description: string): ListSchema {
  return lenient(list(either([text(), mapOf(anything())]), description));
}

/** An entry of which only the required keys are checked. */
function having(...required: string[]): MapSchema {
  return mapOf(anything(), undefined, { required });
}

const network = record(
  {
    allowedDomains: strings('Hosts that commands may reach without asking, such as `*.example.com`.'),
    deniedDomains: strings('Hosts that commands may never reach.'),
    allow: entries('Hosts, or parts of them, that commands may reach without asking.'),
    ask: entries('Hosts, or parts of them, that need your approval.'),
    deny: entries('Hosts, or parts of them, that are refused.'),
    covers: lenient(oneOf(['commands', 'everything'], 'On macOS, whether the rules hold for more than commands.')),
    strictAllowlist: boolean('Refuses other hosts instead of asking.'),
    allowManagedDomainsOnly: boolean('Counts only the hosts that managed settings allow.'),
    trustGitOverSsh: strings('On macOS, the hosts and ports where the rules judge git over SSH.'),
    allowUnixSockets: strings('On macOS, the Unix sockets that commands may use.'),
    allowAllUnixSockets: boolean('Lets commands use every Unix socket.'),
    allowLocalBinding: boolean('On macOS, lets commands listen on localhost.'),
    allowLocalPorts: list(
      number(undefined, { integer: true, min: 1, max: 65_535 }),
      'On macOS, the ports of localhost that commands may connect to.',
    ),
    allowMachLookup: strings('On macOS, further system services that commands may look up.'),
    httpProxyPort: number('The port of your own HTTP proxy.'),
    socksProxyPort: number('The port of your own SOCKS5 proxy.'),
    tlsTerminate: mapOf(anything(), 'Lets the proxy look inside HTTPS requests. Experimental.'),
  },
  'What sandboxed commands may reach.',
);

const filesystem = record(
  {
    allowWrite: strings('Further paths that commands may write.'),
    denyWrite: strings('Paths that commands may not write.'),
    denyRead: strings('Paths that commands may not read.'),
    allowRead: strings('Exceptions to `denyRead`.'),
    allow: entries('Further paths that commands may write.'),
    ask: entries('Paths that need your approval.'),
    deny: list(either([text(), having('path')]), 'Paths that commands may neither read nor write.'),
    allowManagedReadPathsOnly: boolean('Counts only the `allowRead` of managed settings.'),
    disabled: boolean('Isolates only the network, and not the files.'),
  },
  'What sandboxed commands may read and write.',
);

const credentials = record(
  {
    preset: oneOf(['standard', 'none'], 'Whether the well-known stores of credentials are hidden.'),
    files: list(having('path', 'mode'), 'Files to hide or to mask.'),
    envVars: list(having('name', 'mode'), 'Variables to hide or to mask.'),
    allowPlaintextInject: boolean('Puts the real value back into plain HTTP requests too.'),
    awsPairs: list(
      having('accessKeyIdVar', 'secretAccessKeyVar'),
      'The masked variables that together make an AWS credential.',
    ),
    sigv4: mapOf(anything(), 'What becomes of AWS requests that the proxy cannot sign again.'),
  },
  'The credentials that sandboxed commands do not get to see.',
);

export const SANDBOX: MapSchema = record(
  {
    enabled: boolean('Runs shell commands in the sandbox.', { default: false }),
    failIfUnavailable: boolean('Does not start if the sandbox cannot.'),
    autoAllowBashIfSandboxed: boolean('Runs sandboxed commands without asking.', { default: true }),
    allowUnsandboxedCommands: boolean('Lets the model ask to run a command outside the sandbox.', { default: true }),
    excludedCommands: strings('Commands that run outside the sandbox, written as the patterns of Bash rules.'),
    allowManagedExcludedCommandsOnly: boolean('Counts only the `excludedCommands` of managed settings.'),
    limits: lenient(oneOf(['all', 'network'], 'On macOS, whether only the network is limited.')),
    network,
    filesystem,
    credentials,
    ignoreViolations: mapOf(list(text()), 'For each pattern of commands, the paths whose violations go unreported.'),
    enableWeakerNestedSandbox: boolean('On Linux, a weaker sandbox that works inside unprivileged containers.'),
    enableWeakerNetworkIsolation: boolean('On macOS, opens the certificate service that Go programs need.'),
    allowNestedUserNamespaces: boolean('On Linux, lets commands create user namespaces.'),
    allowNewRepositories: boolean('On macOS, lets commands create and clone git repositories.'),
    allowAppleEvents: boolean('On macOS, lets commands send Apple Events.'),
    ripgrep: record({ command: text('The program.'), args: strings('Its arguments.') }, 'The ripgrep to use.', {
      required: ['command'],
    }),
    bwrapPath: lenient(text('On Linux, the absolute path of bubblewrap.')),
    socatPath: lenient(text('On Linux, the absolute path of socat.')),
  },
  "Runs shell commands under the operating system's limits on files and the network.",
  { guarded: true },
);
