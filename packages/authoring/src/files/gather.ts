import { limits, quote, themeOf, type Diagnostic, type Pack, type Source } from '@turnwright/engine';
import { mediaTypeOf, roleOfName } from '@turnwright/engine/base/pack-files';
import { Problems } from '@turnwright/engine/base/problems';
import type { Span } from '@turnwright/engine/base/span';
import { fileIn } from '@turnwright/engine/load/source';
import { textOf } from '@turnwright/engine/load/decode';
import { pathInPack } from '@turnwright/engine/model/files';
import type { NamedFile } from '@turnwright/engine/model/files';
import { FileFinder, mebibytes, type FoundFile } from './file-finder';
import { inertStyle, splitAtRequests, type Request } from './style-sheet';

/** Gives the address under which a page gets a file. */
export type AddressOf = (file: FoundFile) => string;

/** The pictures, sounds and fonts of a pack, and the look that its theme makes of them. */
export interface GatheredFiles {
  /** By key: those that are named, by the content or its style sheet, and are there. */
  files: ReadonlyMap<string, FoundFile>;
  diagnostics: Diagnostic[];
  /** The theme's fonts and style sheet, for a `<style>` after the page's own. It asks for nothing but those files. */
  style(addressOf: AddressOf): string;
}

interface Sheet {
  text: string;
  /** The path that its addresses begin at, with a slash at its end unless it is empty. */
  base: string;
  spanOf(start: number, end: number): Span;
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

class Gatherer {
  readonly files = new Map<string, FoundFile>();
  readonly problems = new Problems();
  private readonly finder: FileFinder;
  private total = 0;

  constructor(
    private readonly pack: Pack,
    private readonly source: Source,
  ) {
    this.finder = new FileFinder(source);
  }

  /** A style sheet works without a file that it asks for, so there a lack is only a warning. */
  add(named: Omit<NamedFile, 'node'>, at: Span, isNeeded = true): FoundFile | undefined {
    if (this.files.has(named.key)) return this.files.get(named.key);
    const file = this.finder.find(named);
    if ('code' in file) {
      const help = isNeeded || typeof file.help === 'string' ? file.help : file.help.line;
      return void this.problems.add({ ...file, help, at }, isNeeded ? 'error' : 'warning');
    }
    if (this.total <= limits.mediaBytes && (this.total += file.size) > limits.mediaBytes) {
      const message = `With this file the pack's pictures, sounds and fonts pass the limit of ${mebibytes(limits.mediaBytes)}.`;
      this.problems.error('limit', at, message, 'Make the largest of them smaller.');
    }
    if (file.type === 'image/svg+xml') this.checkDrawing(file, at);
    this.files.set(file.key, file);
    return file;
  }

  sheet(): Sheet | undefined {
    const { css } = themeOf(this.pack);
    if (typeof css === 'object') return { text: css.text, base: '', spanOf: (start, end) => css.spanOf(start, end) };
    const file = this.files.get(css ?? '');
    const text = file && this.textOf(file, this.pack.program.model.files.find(({ key }) => key === css)!.node);
    if (!file || text === undefined) return undefined;
    const shown = fileIn(this.source, file.folder, file.path, text);
    return { text, base: file.path.replace(/[^/]*$/, ''), spanOf: (start, end) => ({ file: shown, start, end }) };
  }

  /** The file of the pack that a style sheet asks for. Any other request is reported. */
  requested({ start, end, address = '' }: Request, { base, spanOf }: Sheet): FoundFile | undefined {
    const at = spanOf(start, end);
    const written = decoded(address.trim().replace(/[?#].*/s, ''));
    const path = /^([\\/]|[a-z][\w+.-]*:|$)/i.test(written) ? undefined : pathInPack(base + written);
    const { folder } = at.file;
    const media = path && roleOfName(path);
    if (path && (media === 'image' || media === 'font')) {
      const key = `${this.pack.packs.findIndex((each) => each.folder === folder)}/${path}`;
      return this.add({ key, folder, path, media, type: mediaTypeOf(path)! }, at, false);
    }
    const help = "A style sheet can use only the pack's own pictures and fonts, as in `url(pictures/paper.png)`.";
    this.problems.warning(
      'style-request',
      at,
      'This is left out of the page, which asks for nothing from elsewhere.',
      help,
    );
    return undefined;
  }

  private checkDrawing(file: FoundFile, at: Span): void {
    if (this.textOf(file, at)?.includes('www.w3.org/2000/svg') !== false) return;
    const message = `${quote(file.path)} does not say that it is SVG, so a browser would show nothing.`;
    this.problems.warning('file-type', at, message, 'Begin it with `<svg xmlns="http://www.w3.org/2000/svg"`.');
  }

  private textOf(file: FoundFile, at: Span): string | undefined {
    try {
      return textOf(file.read());
    } catch (error) {
      const message = `${quote(file.path)} cannot be read: ${(error as Error).message}.`;
      return void this.problems.error('unreadable-file', at, message, 'Check that you are allowed to read it.');
    }
  }
}

function fontRules(pack: Pack, files: GatheredFiles['files'], addressOf: AddressOf): string[] {
  return Object.entries(themeOf(pack).fonts).flatMap(([use, key]) => {
    const [file, family] = [files.get(key), `"Game ${use}"`];
    const face = file && `@font-face{font-family:${family};src:url("${addressOf(file)}");font-display:swap}`;
    return face ? `${face}:root{--font-${use}:${family},system-ui,sans-serif}` : [];
  });
}

/** Finds and checks the files that a pack names. Of their contents it reads only drawings and the style sheet. */
export function gatherFiles(pack: Pack, source: Source): GatheredFiles {
  const gatherer = new Gatherer(pack, source);
  const { files, problems } = gatherer;
  for (const file of pack.program.model.files) gatherer.add(file, file.node);
  const sheet = gatherer.sheet();
  const pieces = (sheet ? splitAtRequests(sheet.text) : []).map((piece) => {
    if (typeof piece === 'string') return () => piece;
    const file = gatherer.requested(piece, sheet!);
    return (addressOf: AddressOf) => piece.rewritten(file && addressOf(file));
  });
  for (const { key, media } of files.values()) if (media === 'style') files.delete(key);
  return {
    files,
    diagnostics: problems.list(),
    style: (addressOf) =>
      inertStyle([...fontRules(pack, files, addressOf), ...pieces.map((piece) => piece(addressOf))].join('')),
  };
}

/** The slips in the files that a pack names, which loading leaves unread. */
export const checkFiles = (pack: Pack, source: Source): Diagnostic[] => gatherFiles(pack, source).diagnostics;
