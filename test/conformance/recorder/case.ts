import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Files } from '../../support/case-files';

/** What the recorder needs of a case. README.md lists the fields that only the tests read. */
export interface Launch {
  readonly files: Files;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly model?: string;
  readonly args?: readonly string[];
  readonly prompt?: string;
  readonly file?: string;
  readonly tools?: readonly { readonly name: string; readonly input: unknown }[];
  readonly subagent?: boolean;
  readonly command?: readonly string[];
}

export interface Case extends Launch {
  readonly name: string;
  readonly agent: string;
  observed?: unknown;
}

const FOLDER = 'test/conformance/cases';

export function caseFiles(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => `${FOLDER}/${name}`);
}

export function readCases(path: string): Case[] {
  return JSON.parse(readFileSync(path, 'utf8')) as Case[];
}

export function writeCases(path: string, cases: readonly Case[]): void {
  writeFileSync(path, `${JSON.stringify(cases, null, 1)}\n`);
}

/** At most `count` items, evenly spread. */
export function sampleOf<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return items.filter((_, i) => Math.floor(i / step) !== Math.floor((i - 1) / step));
}
