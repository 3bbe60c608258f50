import { suggesting } from '../base/diagnostic';
import { canonicalTag } from '../base/language-tags';
import { Node } from '../base/node';
import { MANIFEST } from '../base/pack-files';
import type { Problems } from '../base/problems';
import { fileAndLine, type SourceFile } from '../base/span';
import { quote } from '../base/words';
import type { PackInfo } from '../model/pack';
import { coreSections, headerKeys } from '../model/sections';
import { check } from '../schema/check';
import { guessKey } from '../schema/explain-keys';
import { schema } from '../schema/schema';
import type { PackReader, ParsedFile } from './reader';

/** One pack as its files have it, before anything is joined. */
export interface RawPack {
  info: PackInfo;
  header: Node;
  /** The tag of the language that it says it is written in. */
  language?: string;
  /** The value of every key at the top of a document, in order, but for the header's. */
  sections: Node[];
  /** The names of the packs that it extends. */
  bases: readonly Node[];
  files: ParsedFile[];
}

const gameHeader = schema.object(headerKeys, ['format', 'id', 'title', 'start']);
const modHeader = schema.object(headerKeys, ['format', 'id', 'title']);
const HEADER_KEYS = Object.keys(headerKeys);
const HEADER_SYNONYMS = new Map(Object.entries({ name: 'title', lang: 'language' }));

function sectionsOf(documents: Node[], problems: Problems): Node[] {
  return documents.flatMap((document) => {
    if (document.usable && document.kind !== 'map' && !document.isEmpty) {
      const help = 'Start with the name of a section and a colon, such as `scenes:`, and indent what belongs to it.';
      problems.error(
        'wrong-type',
        document,
        `A file holds sections, but this is ${document.kind === 'list' ? 'a list' : 'only text'}.`,
        help,
      );
      problems.unread(document);
    }
    return document.values();
  });
}

/** The header key that a key of pack.yaml is, or is a slip for. */
function headerKeyOf(node: Node, sections: Node[], problems: Problems): string | undefined {
  if (HEADER_KEYS.includes(node.name)) return node.name;
  if (node.kind === 'map' || node.isEmpty || Object.hasOwn(coreSections, node.name)) return undefined;
  const free = HEADER_KEYS.filter((key) => !sections.some((section) => section.name === key));
  const guess = free.find((key) => key === HEADER_SYNONYMS.get(node.name)) ?? guessKey(node.name, free, problems);
  if (guess)
    problems.error('unknown-key', node.head, `${quote(node.name)} is not a key of ${MANIFEST}.`, suggesting(guess));
  return guess;
}

function readHeader(file: SourceFile, sections: Node[], problems: Problems): { header: Node; rest: Node[] } {
  const pairs = new Map<string, Node>();
  const rest: Node[] = [];
  for (const node of sections) {
    const key =
      rest.length < 100 || HEADER_KEYS.includes(node.name) ? headerKeyOf(node, sections, problems) : undefined;
    const earlier = key === undefined ? undefined : pairs.get(key);
    if (key === undefined) rest.push(node);
    else if (!earlier) pairs.set(key, node);
    else
      problems.error(
        'duplicate-key',
        node.head,
        `\`${key}\` is already given at ${fileAndLine(earlier.head)}.`,
        'Keep one of the two.',
        [{ at: earlier.head, message: 'first written here' }],
      );
  }
  const header = new Node('map', file, 0, 0, 'block');
  header.pairs = pairs;
  return { header, rest };
}

function infoOf(header: Node, folder: string): PackInfo {
  const text = (key: string): string | undefined => header.get(key).string;
  const authors = header.get('authors').items.map((author) => author.string ?? '');
  return {
    id: text('id') ?? '',
    title: text('title') ?? '',
    version: text('version'),
    description: text('description'),
    license: text('license'),
    key: text('key'),
    authors,
    folder,
  };
}

function readLanguage(node: Node, problems: Problems): string | undefined {
  const tag = node.string === undefined ? undefined : canonicalTag(node.string);
  if (node.usable && tag === undefined) {
    const help = 'Write its code, such as `de` for German or `pt-BR` for the Portuguese of Brazil.';
    problems.error('bad-value', node, `${quote(node.text)} is not the tag of a language.`, help);
  }
  return tag;
}

/** Reads one pack. Undefined if its pack.yaml is unusable, which is reported. */
export function readPack(reader: PackReader, folder: string, problems: Problems): RawPack | undefined {
  const files = reader.files(folder, problems);
  const sections: Node[] = [];
  let written: Node | undefined;
  for (const { path, file, documents } of files) {
    if (!documents) {
      problems.unread({ file, start: 0, end: file.text.length });
      continue;
    }
    let found = sectionsOf(documents, problems);
    if (path === MANIFEST && (found.length > 0 || documents.every((document) => document.isEmpty))) {
      ({ header: written, rest: found } = readHeader(file, found, problems));
    }
    for (const section of found) sections.push(section);
  }
  if (!written) return undefined;

  const format = written.get('format');
  if ((format.number ?? 1) > 1) {
    const help = 'Update Turnwright. If the pack is not from a newer release, write `format: 1`.';
    problems.error(
      'newer-format',
      format,
      `This pack is in format ${format.text}, but this release reads only format 1.`,
      help,
    );
    return undefined;
  }
  const header = check(written, written.has('extends') ? modHeader : gameHeader, problems, `the file ${MANIFEST}`);
  const language = readLanguage(header.get('language'), problems);
  return { info: infoOf(header, folder), header, language, bases: header.get('extends').items, sections, files };
}
