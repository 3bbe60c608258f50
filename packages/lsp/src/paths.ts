import { pathIn } from '@turnwright/authoring/overlay';
import type { SourceFile } from '@turnwright/engine/base/span';
import { normalize } from 'pathe';
import { URI } from 'vscode-uri';

export const pathOf = ({ folder, pathInPack }: SourceFile): string => pathIn(folder, pathInPack);

/** In the form that `pathIn` gives. Undefined for what is no file, such as an editor's untitled text. */
export function pathOfUri(uri: string): string | undefined {
  return /^file:/i.test(uri) ? normalize(URI.parse(uri).fsPath) : undefined;
}

export const uriOfPath = (path: string): string => URI.file(path).toString();
