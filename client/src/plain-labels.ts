import type * as vscode from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { escapeIcons } from './plain-text';

type Outlined = vscode.DocumentSymbol | vscode.SymbolInformation;

/** Lenses, completions and symbols hold names from users' files. */
export const plainLabels: Middleware = {
  provideCodeLenses: async (document, token, next) => {
    const lenses = await next(document, token);
    for (const { command } of lenses ?? []) if (command) command.title = escapeIcons(command.title);
    return lenses;
  },
  provideCompletionItem: async (document, position, context, token, next) => {
    const answer = await next(document, position, context, token);
    (Array.isArray(answer) ? answer : answer?.items)?.forEach(escapeCompletion);
    return answer;
  },
  provideDocumentSymbols: async (document, token, next) => {
    const symbols = await next(document, token);
    symbols?.forEach(escapeSymbol);
    return symbols;
  },
};

function escapeCompletion(item: vscode.CompletionItem): void {
  if (typeof item.label !== 'string') return;
  item.filterText ??= item.label;
  item.label = escapeIcons(item.label);
}

function escapeSymbol(symbol: Outlined): void {
  symbol.name = escapeIcons(symbol.name);
  if ('children' in symbol) symbol.children.forEach(escapeSymbol);
}
