import type { Problem } from '../../../model/finding';
import type { Scope } from '../../../model/loadout';
import { quote } from '../../../model/wording';
import { record } from '../../../schema/forms';
import type { Fields, Schema } from '../../../schema/schema';
import type { MapNode } from '../../../syntax/tree';
import { hooksSchema, withStrayHooks } from '../hooks/schema';
import { DROPS_MANAGED_VALUE, VOIDS_FILE } from './consequences';
import { ENV } from './env';
import { EXTENSION_KEYS } from './keys/extensions';
import { FOREIGN_KEYS } from './keys/foreign';
import { INTERFACE_KEYS } from './keys/interface';
import { marketplaceKeys } from './keys/marketplaces';
import { MODEL_KEYS } from './keys/models';
import { ORGANIZATION_KEYS } from './keys/organization';
import { permissionKeys } from './keys/permissions';
import { referenceKeys } from './keys/references';
import { SESSION_KEYS } from './keys/session';
import { scopeReason, settingsIn } from './scopes';

const schemas = new Map<Scope, Schema>();

/** Built on first use, because its checks rest on loaders that rest on it. */
export function settingsSchema(scope: Scope): Schema {
  const schema = schemas.get(scope) ?? buildSchema(scope);
  schemas.set(scope, schema);
  return schema;
}

function buildSchema(scope: Scope): Schema {
  const keys: Fields = {
    ...permissionKeys(),
    env: ENV,
    ...MODEL_KEYS,
    ...referenceKeys(),
    ...EXTENSION_KEYS,
    ...marketplaceKeys(scope === 'managed' ? DROPS_MANAGED_VALUE : VOIDS_FILE),
    ...SESSION_KEYS,
    ...INTERFACE_KEYS,
    ...ORGANIZATION_KEYS,
  };
  const fields = { ...(scope === 'managed' ? salvaged(keys) : keys), hooks: hooksSchema('settings') };
  const root = record(fields, 'Settings for Claude Code.', {
    onInvalid: VOIDS_FILE,
    foreignKeys: FOREIGN_KEYS,
    check: (node) => checkScope(scope, node),
  });
  return withStrayHooks(root, 'settings');
}

function salvaged(keys: Fields): Fields {
  return Object.fromEntries(
    Object.entries(keys).map(([key, schema]) => [key, { onInvalid: DROPS_MANAGED_VALUE, ...schema }]),
  );
}

function checkScope(scope: Scope, root: MapNode): Problem[] {
  return settingsIn(root).flatMap(({ name, key, value }): Problem[] => {
    const reason = scopeReason(scope, name, value);
    if (reason === undefined) return [];
    const subject = name === 'permissions.defaultMode' && value.kind === 'string' ? value : key;
    const message = `Claude Code ignores ${quote(subject.value)} in this file: ${reason}.`;
    return [{ rule: 'setting-wrong-scope', severity: 'warning', span: subject, message }];
  });
}
