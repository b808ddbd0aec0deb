import { expect, test } from 'vitest';
import { boolean, either, list, mapOf, record, text } from '../../../server/src/schema/forms';
import { declaredKeys, declaredNames } from './claude/declarations';
import { featureStagesIn, hookEventsIn, keysIn } from './codex/printed-lists';
import { dottedKeys, keySides, listChanges, named } from './lists';

test('lists what our data lacks, what the agent lost, and what it says otherwise', () => {
  const ours = new Map(Object.entries({ same: 'on', moved: 'off', lost: 'on', unlisted: 'on' }));
  const theirs = new Map(Object.entries({ same: 'on', moved: 'on', fresh: 'unfinished' }));
  expect(listChanges({ ours, theirs, stillHas: (name) => name === 'unlisted' })).toEqual([
    '+ fresh (unfinished)',
    '- lost',
    '~ moved: off → on',
  ]);
});

test('an empty list from the agent is a failure to read it', () => {
  expect(() => listChanges({ ours: named(['a']), theirs: named([]) })).toThrow('listed none');
});

test('a new or lost table is one line, and a table that one side leaves open is none', () => {
  const ours = ['open', 'both', 'both.a', 'lost', 'lost.a'];
  const theirs = ['open', 'open.a', 'both', 'both.a', 'both.b', 'fresh', 'fresh.a'];
  expect(listChanges(keySides(ours, theirs, () => false))).toEqual(['+ both.b', '+ fresh', '- lost']);
});

test("a schema's keys are found through unions, but not in lists or under the user's names", () => {
  const inner = record({ on: boolean() });
  const schema = record({ a: either([text(), inner]), b: list(inner), c: mapOf(inner) });
  expect(dottedKeys(schema)).toEqual(['a', 'a.on', 'b', 'c']);
});

test('reads type declarations', () => {
  const declarations = `export declare const HOOK_EVENTS: readonly ['PreToolUse', 'Stop'];
export declare interface Settings {
    /**
     * Example: a comment
     */
    $schema?: string;
    sandbox?: boolean | {
        network?: {
            'allow-all': boolean;
        };
        enabled?: boolean;
    };
    plugins?: {
        [k: string]: {
            options?: string;
        };
    };
    [k: string]: unknown;
}
export declare interface Other {
    other: string;
}`;
  expect(declaredNames(declarations, 'HOOK_EVENTS')).toEqual(['PreToolUse', 'Stop']);
  expect(declaredNames(declarations, 'MISSING')).toEqual([]);
  expect(declaredKeys(declarations, 'Settings')).toEqual([
    '$schema',
    'sandbox',
    'sandbox.network',
    'sandbox.network.allow-all',
    'sandbox.enabled',
    'plugins',
  ]);
});

test('reads what Codex prints', () => {
  const table = 'hooks   stable   true\nmemories stable false\npsp  under development  false\nv2.old removed true\n';
  expect(Object.fromEntries(featureStagesIn(table))).toEqual({
    hooks: 'on',
    memories: 'off',
    psp: 'unfinished',
    'v2.old': 'removed',
  });
  expect(hookEventsIn('{"definitions":{"HookEventName":{"enum":["preToolUse"]}}}')).toEqual(['PreToolUse']);
  expect(keysIn({ model: null, history: { max_bytes: null }, markers: ['.git'] })).toEqual([
    'model',
    'history',
    'history.max_bytes',
    'markers',
  ]);
});
