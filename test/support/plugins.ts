import { expect } from 'vitest';
import { Fault, type Diagnostic } from 'turnwright';
import { DONE, HEADER, load } from './packs';

export const HALL = `scenes:\n  hall:\n    choices:\n      go: { label: Go, do: [{ gust: 2 }], again: true }\n      stop: { label: Stop, end: done }\n${DONE}`;

/** A pack with one plugin file, whose choice `go` runs the step `gust`. */
export function packWith(entry: string, files: Record<string, string | Uint8Array>, content = HALL) {
  return { 'pack.yaml': `${HEADER}plugins: [./${entry}]\n${content}`, ...files };
}

export const loadAllowed = (files: Record<string, string | Uint8Array>) => load(files, { allowPlugins: true });

/** The source of a plugin's object, whose step `gust` has this body. */
export const gust = (body: string, more = '') =>
  `{ id: 'wind', steps: [{ key: 'gust', schema: {}, compile: (node, compiler) => (play) => { ${body} } }], ${more} }`;

/** Where a diagnostic points, and the text that it marks. */
export function spot({ file, line, column, endColumn, excerpt }: Omit<Diagnostic, 'severity' | 'code' | 'help'>) {
  return `${file}:${line} ${excerpt.slice(column - 1, endColumn - 1)}`;
}

export function faultOf(run: () => unknown): Diagnostic {
  try {
    run();
  } catch (error) {
    expect(error).toBeInstanceOf(Fault);
    return (error as Fault).diagnostic;
  }
  return expect.unreachable('There was no fault.');
}
