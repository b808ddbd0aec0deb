// Which values of a file must not be shown.
import { isSecretName, mayBeSecret } from '../model/secrets';
import type { Node } from '../syntax/tree';
import { hasForm, placesOf } from './places';
import type { Schema } from './schema';

const SECRET_CONTAINER = /^(?:env(?:ironment|_?vars)?|set|query_params|pluginConfigs|\w*headers)$/i;

/** Goes by names and looks too, since a secret may sit under a key that is misplaced, or that no schema knows. */
export function secretValues(root: Node, schema: Schema = { form: 'any' }): Node[] {
  const places = new Map(placesOf(schema, root).map((place) => [place.node, place]));
  const visit = (node: Node, isNamedSecret: boolean, isArgument: boolean): Node[] => {
    const place = places.get(node);
    const isSecret = isNamedSecret || place?.policy.secret === true;
    if (node.kind === 'map') {
      return node.entries.flatMap(({ key: { value: name }, value }) =>
        visit(
          value,
          isSecret || SECRET_CONTAINER.test(name) || isSecretName(name),
          name === 'args' || name === 'notify',
        ),
      );
    }
    if (node.kind === 'list') {
      return node.items.flatMap((item, index) =>
        visit(item, isSecret || isSecretFlag(node.items[index - 1]), isArgument),
      );
    }
    if (node.kind !== 'string' && node.kind !== 'number') return [];
    const isOfUnknownUse = isArgument || !place || place.schema.form === 'any' || !hasForm(place.schema, node);
    return isSecret || (isOfUnknownUse && mayBeSecret(String(node.value))) ? [node] : [];
  };
  return visit(root, false, false);
}

function isSecretFlag(node: Node | undefined): boolean {
  return node?.kind === 'string' && node.value.startsWith('-') && isSecretName(node.value);
}
