// The vocabulary in which every JSON, TOML and YAML file is described. Validation, hover and completion all read it.
import type { ParsedFile, Reference, Suggestion } from '../model/agent-file';
import type { Fix, Problem, Severity } from '../model/finding';
import type { BooleanNode, Document, ListNode, MapNode, Node, NumberNode, StringNode, Value } from '../syntax/tree';

export type Schema = TextSchema | NumberSchema | BooleanSchema | ListSchema | MapSchema | UnionSchema | AnySchema;

/** What the agent does about a mistake. Loaders tell consequences apart by identity. */
export interface Consequence {
  readonly severity: Severity;
  /** The start of the message, before the colon: "Claude Code ignores this whole file". */
  readonly effect: string | ((file: ParsedFile, place: Place) => string);
}

/** These hold for everything below, until a schema there says otherwise. */
export interface Policy {
  /** For a wrong type, a bad value or a missing key. */
  readonly onInvalid?: Consequence;
  /** At `hint`, a near miss or a foreign key is still a warning. */
  readonly onUnknownKey?: Consequence;
  /** Left out, the last one wins. */
  readonly onDuplicateKey?: Consequence;
  /** Whether null is as good as leaving an optional key out. */
  readonly allowsNull?: boolean;
  /** The values are never shown. */
  readonly secret?: boolean;
  /** It grants something or runs something, so no fix that touches or revives it is automatic. */
  readonly guarded?: boolean;
}

/** A node with the schema that applies to it. */
export interface Place {
  readonly node: Node;
  /** Of a union, the branch that was chosen, if any fits. */
  readonly schema: Schema;
  /** As its parent lists it. */
  readonly declared: Schema;
  readonly key?: StringNode;
  readonly parent?: Place;
  readonly policy: Policy;
}

/** Where a value is being typed. The file may be invalid, so this is all that is known. */
export interface Cursor {
  /** From the root; list items add nothing. */
  readonly keys: readonly string[];
  /** The value so far, without its opening quote. */
  readonly typed: string;
  readonly offset: number;
}

export interface Traits<Accepted extends Node> extends Policy {
  /** Markdown, in our own words. */
  readonly description?: string;
  readonly default?: Value;
  /** Known, but not offered in completion. */
  readonly deprecated?: boolean;
  /** What completion inserts for this value. In its strings, `${1:text}` marks a tab stop. */
  readonly example?: Value;
  /** Further values that the agent takes without complaint, such as "yes" for true. The functions below skip them. */
  readonly alsoAccepts?: (node: Node) => boolean;
  /** Fixes for a value of another type. If it returns any list, that replaces the usual ones. */
  readonly repairs?: (node: Node, document: Document, place: Place) => Fix[] | undefined;
  /** Conditions beyond the shape. Runs only on a value of the right type. */
  readonly check?: (node: Accepted, file: ParsedFile, place: Place) => readonly Problem[];
  /** Markdown about this very value, shown below the description. */
  readonly explain?: (node: Accepted, file: ParsedFile, place: Place) => string | undefined;
  readonly references?: (node: Accepted, file: ParsedFile, place: Place) => readonly Reference[];
  /** Values to offer. On a map, keys to offer beyond its `fields`. */
  readonly suggest?: (file: ParsedFile, cursor: Cursor) => readonly Suggestion[];
}

export interface TextSchema extends Traits<StringNode> {
  readonly form: 'text';
  readonly values?: readonly string[];
  /** Other values than `values` pass too. */
  readonly open?: boolean;
  readonly ignoreCase?: boolean;
  /** Completes "must be …" if the value will not do. */
  readonly requires?: (value: string) => string | undefined;
}

export interface NumberSchema extends Traits<NumberNode> {
  readonly form: 'number';
  /** `strict` also refuses `1.0`. */
  readonly integer?: boolean | 'strict';
  readonly min?: number;
  readonly above?: number;
  readonly max?: number;
}

export interface BooleanSchema extends Traits<BooleanNode> {
  readonly form: 'boolean';
}

export interface ListSchema extends Traits<ListNode> {
  readonly form: 'list';
  readonly items: Schema;
  readonly nonEmpty?: boolean;
}

export type Fields = Readonly<Record<string, Schema>>;

/** A key that is retired, or that belongs to another file or agent. */
export interface ForeignKey {
  /** A clause to follow the colon. */
  readonly reason: string;
  readonly renameTo?: string;
  readonly consequence?: Consequence;
}

export interface MapSchema extends Traits<MapNode> {
  readonly form: 'map';
  readonly fields: Fields;
  readonly required?: readonly string[];
  /** What a missing required key was meant to hold, if the other keys tell. It is offered as a fix. */
  readonly likelyValue?: (map: MapNode) => Value | undefined;
  /** For every key that `fields` lacks. Without it, such a key is unknown. */
  readonly others?: Schema;
  readonly foreignKeys?: Readonly<Record<string, ForeignKey>>;
}

export interface UnionSchema extends Traits<Node> {
  readonly form: 'union';
  readonly options: readonly Schema[];
  /** Left out, or returning nothing, the first option of the value's type is chosen. */
  readonly choose?: (node: Node) => Schema | undefined;
}

export interface AnySchema extends Traits<Node> {
  readonly form: 'any';
}

export function fieldOf({ fields, others }: MapSchema, key: string): Schema | undefined {
  return Object.hasOwn(fields, key) ? fields[key] : others;
}
