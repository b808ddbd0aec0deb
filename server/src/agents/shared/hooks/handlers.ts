import { maskSecrets } from '../../../model/secrets';
import { entriesOf, itemsOf, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { isBareHandler } from './shapes';

/** A handler as it is written, sound or not. */
export interface WrittenHandler {
  readonly event: string;
  readonly group: Node;
  /** The group itself, if the handler stands outside one. */
  readonly handler: Node;
  readonly groupIndex: number;
  readonly handlerIndex: number;
}

export function handlersIn(eventMap: Node | undefined): WrittenHandler[] {
  return entriesOf(eventMap).flatMap(({ key, value }) =>
    itemsOf(value).flatMap((group, groupIndex) =>
      (isBareHandler(group) ? [group] : itemsOf(nodeAt(group, 'hooks'))).map((handler, handlerIndex) => ({
        event: key.value,
        group,
        handler,
        groupIndex,
        handlerIndex,
      })),
    ),
  );
}

/** What the handler runs, masked: its command, URL, tool or prompt. */
export function labelOfHandler(handler: Node): string {
  const tool = [stringAt(handler, 'server'), stringAt(handler, 'tool')].filter(Boolean).join(': ');
  const command = stringAt(handler, 'command');
  const args = itemsOf(nodeAt(handler, 'args')).flatMap((item) => (item.kind === 'string' ? [item.value] : []));
  const label =
    command === undefined
      ? (stringAt(handler, 'url') ?? stringAt(handler, 'prompt') ?? tool)
      : [command, ...args].join(' ');
  return maskSecrets(label) || '(empty)';
}
