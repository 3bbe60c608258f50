import { SourceMap, type SourceMapPayload } from 'node:module';
import { transform } from 'sucrase';
import type { PackFiles } from './pack-files';
import { LoadFailure, type CodePlace } from './problems';
import { readSyntax, type ParseError, type Range, type Syntax } from './syntax';

/** JavaScript that was made from another text, and the way back to that. */
export interface Generated {
  code: string;
  map: SourceMapPayload;
}

/** Both count from 0. */
type Position = [line: number, column: number];

function mapBack(map: SourceMapPayload | undefined, [line, column]: Position): Position {
  const entry = map && new SourceMap(map).findEntry(line, column);
  return entry && 'originalLine' in entry ? [entry.originalLine, entry.originalColumn] : [line, column];
}

function positionIn(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split('\n');
  return [lines.length - 1, lines.at(-1)!.length];
}

/**
 * One file of a plugin, as the body of a CommonJS function. Node's own loader is of no use here: it never forgets an
 * ES module, so it would miss an edit, and it looks for `turnwright` in a node_modules that a pack need not have.
 */
export class Script {
  readonly syntax: Syntax;
  readonly body: string;
  private readonly javaScript: string;
  private readonly bodyMap: SourceMapPayload | undefined;

  /** Throws a LoadFailure for a syntax error. */
  constructor(
    readonly path: string,
    private readonly files: PackFiles,
    private readonly compiled?: Generated,
  ) {
    this.javaScript = compiled?.code ?? files.text(path);
    try {
      this.syntax = readSyntax(this.javaScript);
    } catch (error) {
      const { message, pos } = error as ParseError;
      const help = 'Look here and just before for a bracket, a quote or a comma. Types need a `.ts` file.';
      const at = this.placeOf({ start: pos, end: pos + 1 });
      throw new LoadFailure(`it has a syntax error: ${message.replace(/ \(\d+:\d+\)$/, '')}.`, help, at);
    }
    this.body = this.syntax.code;
    if (!this.syntax.isModule) return;
    const { code, sourceMap } = transform(this.syntax.code, {
      transforms: ['imports'],
      disableESTransforms: true,
      filePath: path,
      sourceMapOptions: { compiledFilename: path },
    });
    this.body = code;
    this.bodyMap = sourceMap as SourceMapPayload;
  }

  /** Where the author wrote a range of `syntax`. */
  placeOf({ start, end }: Range): CodePlace {
    if (!this.compiled) return this.files.place(this.path, start, end);
    return this.placeAt(positionIn(this.javaScript, start), end - start);
  }

  /** Where the author wrote what a stack trace points at in `body`. */
  placeOfFrame(position: Position): CodePlace {
    return this.placeAt(mapBack(this.bodyMap, position));
  }

  /** Without a length, the place runs to the end of its line. */
  private placeAt(position: Position, length = Infinity): CodePlace {
    const [line, column] = mapBack(this.compiled?.map, position);
    const lines = this.files.text(this.path).split('\n');
    const lineStart = lines.slice(0, line).reduce((offset, each) => offset + each.length + 1, 0);
    const end = Math.min(column + length, lines[line]?.length ?? 0);
    return this.files.place(this.path, lineStart + Math.min(column, end), lineStart + end);
  }
}
