// `yaml` is the authority on YAML: it recovers from errors and places them. But it is four times as slow as js-yaml,
// which therefore reads the ordinary documents. A test holds the two to the same tree.
import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  type Event,
  EVENT_ID,
  getScalarValue,
  type MappingEvent,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { type Entry, type Node, scalarNode } from './tree';

/** Comments, explicit keys, directives, document markers, and any space or control character but the usual ones. */
const UNUSUAL = /[^\n\r -~\u00a1-\ufffd]|[^\S\n\r ]|\r(?!\n)|[\n ]#|^(?:[#%]|---|\.\.\.|[ -]*[?:])/m;
const BLOCK_HEADER = /[|>](?<=[:-] +.)-?\r?\n(?= +\S)/g;
const MAX_DEPTH = 10;
const MAX_KEY_LENGTH = 200;

/** The tree of a valid block map with no anchors, tags, flow maps or empty values. It lies at `offset` in its file. */
export function ordinaryYaml(source: string, offset: number): Node | undefined {
  if (UNUSUAL.test(source)) return undefined;
  try {
    const events = parseEvents(source, { maxDepth: MAX_DEPTH });
    return events[1]?.type === EVENT_ID.MAPPING ? new Converter(source, offset, events).convert() : undefined;
  } catch {
    return undefined;
  }
}

function decline(): never {
  throw new SyntaxError('not ordinary YAML');
}

class Converter {
  private index = 1;
  /** In `source`, of the last node that was converted. */
  private end = 0;

  constructor(
    private readonly source: string,
    private readonly offset: number,
    private readonly events: readonly Event[],
  ) {}

  convert(): Node {
    const event = this.events[this.index++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) return decline();
    if (event.type === EVENT_ID.SCALAR) return this.convertScalar(event);
    return event.type === EVENT_ID.MAPPING ? this.convertMap(event) : this.convertList(event);
  }

  private convertMap({ start, style }: MappingEvent): Node {
    if (style === COLLECTION_STYLE.FLOW) return decline();
    const entries: Entry[] = [];
    while (!this.closes()) {
      const key = this.convert();
      if (key.kind !== 'string' || key.end - key.start > MAX_KEY_LENGTH || this.source[this.end] !== ':') decline();
      entries.push({ key, value: this.convert() });
    }
    return { kind: 'map', start: this.offset + start, end: this.offset + this.end, layout: 'block', entries };
  }

  private convertList({ start, style }: SequenceEvent): Node {
    const items: Node[] = [];
    while (!this.closes()) items.push(this.convert());
    const layout = style === COLLECTION_STYLE.FLOW ? 'flow' : 'block';
    if (layout === 'flow') this.end = this.source.indexOf(']', Math.max(start, this.end)) + 1;
    return { kind: 'list', start: this.offset + start, end: this.offset + this.end, layout, items };
  }

  private convertScalar(event: ScalarEvent): Node {
    const { source, offset } = this;
    const { valueStart, valueEnd, style } = event;
    if (valueStart < 0) return decline();
    const text = getScalarValue(source, event);
    if (style === SCALAR_STYLE.PLAIN) {
      this.end = valueEnd;
      const { value } = CORE_SCHEMA.resolveImplicitScalarTag(text);
      // A number too large for JavaScript is text to js-yaml alone.
      if (Math.abs(Number(text)) === Infinity) decline();
      return scalarNode(value, text, 'plain', offset + valueStart, offset + this.end);
    }
    if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
      this.end = valueEnd + 1;
      return scalarNode(text, text, 'quoted', offset + valueStart - 1, offset + this.end);
    }
    BLOCK_HEADER.lastIndex = this.end;
    const header = BLOCK_HEADER.exec(source);
    if (!header || BLOCK_HEADER.lastIndex !== valueStart || text === '') return decline();
    this.end = valueStart + source.slice(valueStart, valueEnd).trimEnd().length;
    return scalarNode(text, text, 'block', offset + header.index, offset + this.end);
  }

  private closes(): boolean {
    const isClosed = this.events[this.index]?.type === EVENT_ID.POP;
    if (isClosed) this.index++;
    return isClosed;
  }
}
