import { entriesOf, type Node, type StringNode } from '../syntax/tree';
import { fieldOf, type Place, type Policy, type Schema, type Traits } from './schema';

const NODE_KINDS = { text: 'string', number: 'number', boolean: 'boolean', list: 'list', map: 'map' } as const;

/** Whether the node is of the schema's type. What it holds may still be wrong. */
export function hasForm(schema: Schema, node: Node): boolean {
  if (schema.form === 'union')
    return schema.choose?.(node) !== undefined || schema.options.some((option) => hasForm(option, node));
  return schema.form === 'any' || NODE_KINDS[schema.form] === node.kind;
}

/** Every node that the schema describes, parents first. */
export function placesOf(schema: Schema, root: Node): Place[] {
  const places: Place[] = [];
  const visit = (declared: Schema, node: Node, parent?: Place, key?: StringNode): void => {
    const branches = branchesOf(declared, node);
    const chosen = branches.at(-1) ?? declared;
    const policy = branches.reduce(inherit, parent?.policy ?? {});
    const place: Place = { node, schema: chosen, declared, key, parent, policy };
    places.push(place);
    if (chosen.form === 'list' && node.kind === 'list') {
      for (const item of node.items) visit(chosen.items, item, place);
    } else if (chosen.form === 'map') {
      for (const entry of entriesOf(node)) {
        const field = fieldOf(chosen, entry.key.value);
        if (field) visit(field, entry.value, place, entry.key);
      }
    }
  };
  visit(schema, root);
  return places;
}

/** The schema, then each branch that is chosen for the node. */
export function branchesOf(schema: Schema, node: Node): Schema[] {
  if (schema.form !== 'union') return [schema];
  const branch = schema.choose?.(node) ?? schema.options.find((option) => hasForm(option, node));
  return branch ? [schema, ...branchesOf(branch, node)] : [schema];
}

/** The traits whose functions may be given this place's node. */
export function traitsAt({ declared, node }: Place): Traits<Node>[] {
  // `hasForm` is what makes the node the type that each schema's functions ask for.
  return branchesOf(declared, node).filter((schema) => hasForm(schema, node)) as Traits<Node>[];
}

/** The keys from the root down to the place; list items add nothing. */
export function keysOf(place: Place): string[] {
  const above = place.parent ? keysOf(place.parent) : [];
  return place.key ? [...above, place.key.value] : above;
}

export function isRequired({ key, parent }: Place): boolean {
  return key !== undefined && parent?.schema.form === 'map' && parent.schema.required?.includes(key.value) === true;
}

function inherit(outer: Policy, own: Policy): Policy {
  return {
    onInvalid: own.onInvalid ?? outer.onInvalid,
    onUnknownKey: own.onUnknownKey ?? outer.onUnknownKey,
    onDuplicateKey: own.onDuplicateKey ?? outer.onDuplicateKey,
    allowsNull: own.allowsNull ?? outer.allowsNull,
    secret: own.secret ?? outer.secret,
    guarded: own.guarded ?? outer.guarded,
  };
}
