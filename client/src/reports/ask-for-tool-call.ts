import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as vscode from 'vscode';
import type { ToolCall } from '../../../server/src/protocol';
import { escapeIcons } from '../plain-text';
import { pickWhileTyping } from '../quick-pick';

interface CallItem extends vscode.QuickPickItem {
  call: ToolCall;
}

/** One step: type the subject, then pick what the agent does with it. With nothing typed, the subject is the open file. */
export async function askForToolCall(file: vscode.Uri | undefined): Promise<ToolCall | undefined> {
  const folder = (file && vscode.workspace.getWorkspaceFolder(file)) ?? vscode.workspace.workspaceFolders?.[0];
  const itemsFor = (typed: string): CallItem[] => {
    if (typed === '') return file ? fileItems(file.fsPath, vscode.workspace.asRelativePath(file)) : [];
    const path = resolve(folder?.uri.fsPath ?? homedir(), typed.replace(/^~(?=[/\\])/, homedir));
    return [
      callItem('$(terminal) Run the command', typed, { kind: 'command', command: typed }),
      ...fileItems(path, typed),
      callItem('$(plug) Call the tool', typed, { kind: 'tool', name: typed }),
    ];
  };
  const placeholder = 'Type a shell command, a path, or a tool such as mcp__github__create_issue';
  return (await pickWhileTyping('Explain a Tool Call', placeholder, itemsFor))?.call;
}

function fileItems(path: string, shown: string): CallItem[] {
  return [
    callItem('$(eye) Read the file', shown, { kind: 'read', path }),
    callItem('$(edit) Edit the file', shown, { kind: 'edit', path }),
  ];
}

function callItem(label: string, subject: string, call: ToolCall): CallItem {
  return { label, description: escapeIcons(subject), alwaysShow: true, call };
}
