import { isAbsolute, join, normalize } from 'pathe';
import { URI } from 'vscode-uri';

// The server knows a file by one path on every system: absolute, with forward slashes and a capital drive letter.

/** The path of a file in a pack, or of the pack's folder. A Source in memory has its folders at the root. */
export const pathIn = (folder: string, path = ''): string => join(isAbsolute(folder) ? '' : '/', folder, path);

/** Undefined for what is no file, such as an editor's untitled text. */
export function pathOfUri(uri: string): string | undefined {
  return /^file:/i.test(uri) ? normalize(URI.parse(uri).fsPath) : undefined;
}

export const uriOfPath = (path: string): string => URI.file(path).toString();
