import type { Position, Range } from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import type { Subject } from '../features/scan';
import type { Span } from '../syntax/span';
import type { Editor } from './editor';
import { pathOf } from './uris';

export interface Caret {
  readonly subject: Subject;
  readonly offset: number;
  readonly rangeOf: (span: Span) => Range;
}

interface AtPosition {
  readonly textDocument: { readonly uri: string };
  readonly position?: Position;
}

/** A request handler that is given the file and the offset. It answers `null` for a document that is no file. */
export function atCaret<Params extends AtPosition, Result>(
  editor: Editor,
  handle: (caret: Caret, params: Params) => Result,
): (params: Params) => Result | null {
  return (params) => {
    const path = pathOf(params.textDocument.uri);
    if (path === undefined) return null;
    const lines = linesOf(editor.workspace, path);
    const offset = params.position ? lines.offsetAt(params.position) : 0;
    return handle({ subject: editor.subjectAt(path), offset, rangeOf: (span) => lines.rangeOf(span) }, params);
  };
}
