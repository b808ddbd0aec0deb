import { isMachineScope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { child } from '../../../workspace/paths';
import type { Concept } from '../../agent';
import { managedFolder, userFolder } from '../locations';
import { misplacedSettingsKind, pluginSettingsKind, settingsKind } from './files';
import { settingsPlaces } from './layers';
import { outputStyles } from './output-styles';
import { permissionItems, settingItems } from './setup';
import { outputStyleKind } from './style-file';

export const settingsConcept: Concept = {
  kinds: [settingsKind, misplacedSettingsKind, pluginSettingsKind, outputStyleKind],
  setup: (session) => [...permissionItems(session), ...settingItems(session)],
  personalFiles,
};

function personalFiles(session: Session): string[] {
  const [user, managed] = [userFolder(session), managedFolder(session)];
  return [
    ...settingsPlaces(session).flatMap(({ scope, path }) => (isMachineScope(scope) ? [path] : [])),
    ...(user === undefined ? [] : [child(user, 'settings.local.json')]),
    ...(managed === undefined ? [] : [child(managed, 'settings.json')]),
    ...outputStyles(session).flatMap(({ path, isPersonal }) => (isPersonal ? [path] : [])),
  ];
}
