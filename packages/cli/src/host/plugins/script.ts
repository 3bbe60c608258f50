import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { dirname } from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { Bundle } from './bundle';
import { isPath, type PackFiles } from './pack-files';
import { missingImport, type CodePlace } from './problems';

/** A bundle in Node: it runs it, and finds the way back from it to what the author wrote. */
export class Script {
  private readonly map: SourceMap;
  private readonly filename: string;

  constructor(
    readonly bundle: Bundle,
    private readonly files: PackFiles,
  ) {
    this.map = new SourceMap(JSON.parse(bundle.sourceMap) as SourceMapPayload);
    this.filename = `${files.absolute(bundle.paths[0]!)} (built)`;
  }

  /** Gives the default export. `engine` is the running one, so that a plugin's `Fault` is the engine's. */
  async run(engine: object): Promise<unknown> {
    const { files } = this;
    const require = (specifier: string, from = this.bundle.paths[0]!): unknown => {
      const path = isPath(specifier) ? files.find(specifier, from) : undefined;
      if (path?.endsWith('.json')) return JSON.parse(files.text(path));
      try {
        return createRequire(files.absolute(from))(path === undefined ? specifier : files.absolute(path));
      } catch (error) {
        const isMissing = /^(MODULE_NOT_FOUND|ERR_UNKNOWN_BUILTIN)/.test((error as { code?: string }).code ?? '');
        throw isMissing ? missingImport(specifier) : error;
      }
    };
    const file = (path: string): object => {
      const names = { filename: files.absolute(path), dirname: dirname(files.absolute(path)) };
      return { ...names, meta: { ...names, url: pathToFileURL(names.filename).href } };
    };
    const host = { engine, require, file, entry: {} as { default?: { default?: unknown } } };
    const body = `return (async () => {\n${this.bundle.code}\n})();`;
    await compileFunction(body, ['$host', 'require'], { filename: this.filename, lineOffset: -1 })(host, require);
    return host.entry.default?.default ?? host.entry.default;
  }

  /** The innermost place in the plugin's files that an error's stack has. */
  trace(error: unknown): CodePlace | undefined {
    const { stack } = Object(error) as { stack?: unknown };
    for (const frame of typeof stack === 'string' ? stack.split('\n') : []) {
      const [, file = '', line, column] = /^(.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
      const origin = file.endsWith(this.filename) ? this.origin(Number(line) - 1, Number(column) - 1) : undefined;
      if (origin) return this.files.placeInLine(...origin, Infinity);
    }
    return undefined;
  }

  /** Where the author wrote what is at an offset of the bundle. */
  placeOf(offset: number): CodePlace | undefined {
    const lines = this.bundle.code.slice(0, offset).split('\n');
    const origin = this.origin(lines.length - 1, lines.at(-1)!.length);
    return origin && this.files.placeInLine(...origin, Infinity);
  }

  /** Where a pattern matches code in the plugin's files, as opposed to a comment or a text. */
  find(pattern: RegExp): CodePlace[] {
    const { files } = this;
    const matches = this.bundle.paths.flatMap((path) =>
      files
        .text(path)
        .split('\n')
        .flatMap((text, line) => [...text.matchAll(pattern)].map((match) => ({ path, line, match }))),
    );
    if (matches.length === 0) return [];
    // The map leads back to the start of each token, and never into the middle of one.
    const tokens = new Set(
      this.bundle.code
        .split('\n')
        .flatMap((text, line) => [...text.matchAll(/\b\w/g)].map(({ index }) => String(this.origin(line, index)))),
    );
    return matches
      .filter(({ path, line, match }) => tokens.has(String([path, line, match.index])))
      .map(({ path, line, match }) => files.placeInLine(path, line, match.index, match.index + match[0].length));
  }

  private origin(line: number, column: number): [path: string, line: number, column: number] | undefined {
    const entry = this.map.findEntry(line, column);
    if (!('originalLine' in entry) || entry.generatedLine !== line) return undefined;
    const path = this.bundle.paths.find((each) => each === unescape(entry.originalSource));
    return path === undefined ? undefined : [path, entry.originalLine, entry.originalColumn];
  }
}
