// The functions that Codex gives a .rules file. Parameters stand in their positional order.

export interface Parameter {
  readonly name: string;
  readonly type: 'string' | 'list' | 'bool';
  readonly required?: boolean;
  readonly description: string;
  /** The values to offer, with their meanings. */
  readonly values?: ReadonlyMap<string, string>;
  /** Accepted as well. */
  readonly aliases?: readonly string[];
}

export interface Builtin {
  readonly description: string;
  readonly parameters: readonly Parameter[];
  readonly snippet: string;
}

const values = (meanings: Record<string, string>): Map<string, string> => new Map(Object.entries(meanings));

const JUSTIFICATION: Parameter = {
  name: 'justification',
  type: 'string',
  description: 'Why the rule exists. Codex shows it when it asks or refuses, so name a safer alternative here.',
};

const PREFIX_RULE: Builtin = {
  description:
    'Decides on the commands that start with the given words. Of all rules that match, the strictest wins. ' +
    'Codex splits a script at `&&`, `||`, `;` and `|` only if it holds nothing but plain words: ' +
    'with a redirection, a variable, a glob or a comment, rules do not see the commands in it.',
  snippet:
    'prefix_rule(\n    pattern = ["${1:git}", "${2:push}"],\n    decision = "${3|prompt,forbidden,allow|}",\n    match = ["$1 $2"],\n)',
  parameters: [
    {
      name: 'pattern',
      type: 'list',
      required: true,
      description:
        'The first words of the command, one to an item. An inner list gives alternatives for one word. ' +
        'Words are compared literally, with no wildcards. A program that is run by its path also matches by its name.',
    },
    {
      name: 'decision',
      type: 'string',
      description: 'What happens to a command that matches. The default is `"allow"`.',
      values: values({
        allow: 'Runs the command without asking, and outside the sandbox if every part of it is allowed.',
        prompt: 'Asks first. Where `approval_policy` allows no question, the command is refused.',
        forbidden: 'Refuses the command.',
      }),
    },
    {
      name: 'match',
      type: 'list',
      description: 'Commands that this rule must match, as strings or lists of words. Codex tests them at every start.',
    },
    {
      name: 'not_match',
      type: 'list',
      description:
        'Commands that this rule must not match, as strings or lists of words. Codex tests them at every start.',
    },
    JUSTIFICATION,
    { name: 'canonical_matching', type: 'bool', description: 'Accepted, but not seen to change what a rule matches.' },
  ],
};

const NETWORK_RULE: Builtin = {
  description: "Decides on connections to one host through Codex's network proxy.",
  snippet:
    'network_rule(host = "${1:example.com}", protocol = "${2|https,http,socks5_tcp,socks5_udp|}", decision = "${3|allow,prompt,deny|}")',
  parameters: [
    {
      name: 'host',
      type: 'string',
      required: true,
      description: 'One host name or IP address, with no scheme, path or wildcard.',
    },
    {
      name: 'protocol',
      type: 'string',
      required: true,
      description: 'The kind of connection.',
      values: values({
        http: 'Plain HTTP.',
        https: 'HTTP over TLS.',
        socks5_tcp: 'TCP through SOCKS5.',
        socks5_udp: 'UDP through SOCKS5.',
      }),
      aliases: ['https_connect', 'http-connect'],
    },
    {
      name: 'decision',
      type: 'string',
      required: true,
      description: 'What happens to a connection to the host.',
      values: values({
        allow: 'Lets the connection through.',
        prompt: 'Leaves the connection to an approval.',
        forbidden: 'Refuses the connection.',
        deny: 'The same as `"forbidden"`.',
      }),
    },
    JUSTIFICATION,
  ],
};

const HOST_EXECUTABLE: Builtin = {
  description:
    'Limits the paths that count as a program. Without it, a rule for `git` matches any path that ends in `/git`.',
  snippet: 'host_executable(name = "${1:git}", paths = ["/usr/bin/$1"])',
  parameters: [
    { name: 'name', type: 'string', required: true, description: 'The program as rules name it, without a folder.' },
    { name: 'paths', type: 'list', required: true, description: 'Absolute paths, each ending in the name.' },
  ],
};

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map([
  ['prefix_rule', PREFIX_RULE],
  ['network_rule', NETWORK_RULE],
  ['host_executable', HOST_EXECUTABLE],
]);

/** Words that people bring from elsewhere, with what Codex calls the same thing. */
export const FOREIGN_WORDS: ReadonlyMap<string, string> = values({
  deny: 'forbidden',
  block: 'forbidden',
  forbid: 'forbidden',
  reject: 'forbidden',
  ask: 'prompt',
  'prompt-user': 'prompt',
  allowed: 'allow',
  reason: 'justification',
  description: 'justification',
  prefix: 'pattern',
  command: 'pattern',
  action: 'decision',
  matches: 'match',
  examples: 'match',
});
