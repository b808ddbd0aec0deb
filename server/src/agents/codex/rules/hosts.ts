import type { Problem } from '../../../model/finding';
import type { Value } from '../../../syntax/starlark/values';
import { resolvePath } from '../../../workspace/paths';
import { type Arguments, listArgument, stringArgument } from './arguments';
import { programName } from './matching';
import { invalid, rewriteLiteral } from './rule-problems';

export function networkHostProblem(host: Value | undefined, text: string): Problem | undefined {
  if (host?.type !== 'string') return undefined;
  const name = host.value.trim();
  if (/[/?#]/.test(name)) {
    const bare = /^\w+:\/\/([\w.-]+)\/?$/.exec(name)?.[1];
    const fixes = bare ? rewriteLiteral(text, host, 'Keep only the host name', `"${bare}"`) : [];
    return invalid(host.span, '"host" takes no scheme or path', fixes);
  }
  if (name.includes('*')) return invalid(host.span, '"host" takes no wildcard');
  const isMalformed = /\s|^\.*(?::\d+)?$/.test(name) || (name.startsWith('[') && !/^\[[^\]]+\](?::\d+)?$/.test(name));
  return isMalformed ? invalid(host.span, '"host" must be a host name or an IP address') : undefined;
}

/** The name and paths that a `host_executable` call declares. */
export function readExecutable(bound: Arguments, isWindows: boolean): [string, string[]] | Problem {
  const written = stringArgument(bound, 'name') ?? '';
  const span = bound.get('name')?.span;
  if (span && written.includes('/')) return invalid(span, '"name" takes no folder');
  const name = programName(written, isWindows);
  const paths: string[] = [];
  for (const item of listArgument(bound, 'paths')) {
    if (item.type !== 'string' || !(isWindows ? /^(?:[A-Za-z]:[\\/]|\\\\)/ : /^\//).test(item.value)) {
      return invalid(item.span, 'each path must be absolute, with no "~"');
    }
    const path = resolvePath(item.value);
    if (programName(path, isWindows) !== name) return invalid(item.span, "each path must end in the program's name");
    paths.push(path);
  }
  return [name, paths];
}
