// Reads the type declarations of the Agent SDK, which are generated from Claude Code's own schemas.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from '../install';

const SDK = '@anthropic-ai/claude-agent-sdk';

/** The SDK shares the last part of its version with the Claude Code that it was built from. */
export function fetchDeclarations(folder: string, version: string): void {
  const versions = JSON.parse(npm(folder, 'view', SDK, 'versions', '--json')) as string[];
  const twin = versions.findLast((each) => each.split('.')[2] === version.split('.')[2]);
  if (!twin) return;
  if (npm(folder, 'view', `${SDK}@${twin}`, 'claudeCodeVersion') !== version) return;
  const archive = npm(folder, 'pack', '--silent', '--ignore-scripts', `${SDK}@${twin}`);
  execFileSync('tar', ['-xzf', archive, '--strip-components=1', 'package/sdk.d.ts'], { cwd: folder });
  rmSync(join(folder, archive));
}

export function readDeclarations(folder: string): string {
  const path = join(folder, 'sdk.d.ts');
  if (!existsSync(path)) throw new Error(`no release of ${SDK} belongs to this version`);
  return readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
}

/** The strings of `const NAME: readonly [...]`. */
export function declaredNames(declarations: string, constant: string): string[] {
  const tuple = RegExp(`const ${constant}: readonly \\[(.*)\\]`).exec(declarations)?.[1] ?? '';
  return tuple.match(/\w+/g) ?? [];
}

/** The properties of an interface as `a.b.c`. Nesting is read off the indentation, and `[k: string]` becomes `*`. */
export function declaredKeys(declarations: string, name: string): string[] {
  const body = RegExp(`interface ${name} \\{\\n([^]*?)\\n\\}`).exec(declarations)?.[1] ?? '';
  const path: string[] = [];
  return [...body.matchAll(/^( +)(?:'?([\w$-]+)'?\??|\[.*?\]):/gm)].flatMap(([, indent = '', key = '*']) => {
    path.splice(indent.length / 4 - 1, Infinity, key);
    return path.includes('*') ? [] : [path.join('.')];
  });
}
