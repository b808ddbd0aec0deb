import * as vscode from 'vscode';

/** A quick pick whose items are made from what has been typed so far. */
export function pickWhileTyping<Item extends vscode.QuickPickItem>(
  title: string,
  placeholder: string,
  itemsFor: (typed: string) => Item[],
): Promise<Item | undefined> {
  const picker = Object.assign(vscode.window.createQuickPick<Item>(), { title, placeholder, items: itemsFor('') });
  return new Promise((resolve) => {
    picker.onDidChangeValue((typed) => (picker.items = itemsFor(typed.trim())));
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
