import type { Span } from '@turnwright/engine';
import type { Definition } from '@turnwright/engine/model/semantics';
import { keyOf, RULES, type Location, type Subject } from '../../subject';
import type { Context } from '../context';

/** The kind that the grid's maps are entries of. */
const MAPS = 'maps';
/** The subjects that are whole sections. */
const SECTIONS: Partial<Record<Subject['is'], readonly string[]>> = {
  variables: ['variables'],
  messages: ['messages'],
  theme: ['theme'],
  rules: RULES,
};

export const locationOf = ({ file, start }: Span): Location => ({ file: file.path, ...file.position(start) });

/** A definition that an author can open. */
export interface Openable {
  subject: Subject;
  definition: Definition;
  isOwn: boolean;
}

function subjectOf({ is, id, owner, node }: Definition, hasGrid: boolean): Subject | undefined {
  if (is === 'entry') return { is: hasGrid && owner?.id === MAPS ? 'map' : 'entry', id, kind: owner?.id };
  if (is === 'event') return { is, id, kind: node?.get('deck').string };
  if (is === 'hook') return { is: 'scene', id };
  return is === 'scene' || is === 'kind' || is === 'deck' || is === 'ending' ? { is, id } : undefined;
}

let latest: { analysis: object; all: Openable[] } | undefined;

/** In the order written. A file that cannot be parsed keeps what it had, or the outline would flicker with typing. */
export function openables({ analysis, isOwn, bytes }: Context): Openable[] {
  if (latest?.analysis === analysis) return latest.all;
  const hasGrid = analysis.vocabulary?.kinds.has(MAPS) ?? false;
  const all = [...analysis.model.definitions].flatMap((definition) => {
    const subject = subjectOf(definition, hasGrid);
    return subject ? { subject, definition, isOwn: definition.at ? isOwn(definition.at.file.path) : false } : [];
  });
  const broken = new Set(analysis.chain?.main.files.flatMap(({ path, documents }) => (documents ? [] : path)));
  const isUnread = (path: string): boolean => (analysis.chain ? broken.has(path) : bytes(path) !== undefined);
  const kept = latest?.all.filter(({ definition: { at } }) => at && isUnread(at.file.path)) ?? [];
  const places = new Map(latest?.all.map(({ subject }, index) => [keyOf(subject), index]));
  const placeOf = ({ subject }: Openable): number => places.get(keyOf(subject)) ?? places.size;
  latest = { analysis, all: kept.length > 0 ? [...all, ...kept].sort((a, b) => placeOf(a) - placeOf(b)) : all };
  return latest.all;
}

/** Where a section is written: in the project, if it is. */
function sectionNamed({ analysis }: Context, names: readonly string[] = []): Span | undefined {
  const packs = analysis.chain?.packs.toReversed() ?? [];
  const sections = packs.flatMap(({ sections }) =>
    sections.flatMap((each) => (each.name === 'patch' ? each.values() : each)),
  );
  return sections.find((section) => names.includes(section.name))?.head;
}

/** Where a subject is written now. */
export function locate(context: Context, { is, id, kind }: Subject): Location | undefined {
  if (is === 'file') return { file: id!, line: 1, column: 1 };
  const isSame = ({ subject }: Openable): boolean =>
    subject.is === is && subject.id === id && (is === 'event' || subject.kind === kind);
  const defined = openables(context).find(isSame)?.definition.at;
  const at =
    id === undefined
      ? sectionNamed(context, SECTIONS[is])
      : is === 'kind'
        ? (sectionNamed(context, [id]) ?? defined)
        : defined;
  return at && locationOf(at);
}

/** The smallest subject that a place is in, or else its file. */
export function subjectAt(context: Context, at: Location): Subject {
  const holds = (head: Span, { file, end }: Span): boolean =>
    file.path === at.file &&
    head.file.path === at.file &&
    file.position(head.start).line <= at.line &&
    at.line <= file.position(Math.max(head.start, end - 1)).line;
  const around = openables(context)
    .filter(({ definition: { is, at: head, node } }) => is !== 'kind' && head && node && holds(head, node))
    .sort((a, b) => b.definition.at!.start - a.definition.at!.start);
  const sections = context.analysis.chain?.packs.flatMap(({ sections }) => sections) ?? [];
  const name = sections.find((node) => holds(node.head, node))?.name ?? '';
  const section = (Object.keys(SECTIONS) as Subject['is'][]).find((is) => SECTIONS[is]!.includes(name));
  return { ...(around[0]?.subject ?? (section ? { is: section } : { is: 'file', id: at.file })), at };
}

/** What an author has most likely come to change, of all the project or of some of its files. */
export function firstSubject(context: Context, files?: string[]): Subject {
  const own = openables(context).filter(
    ({ isOwn, definition }) => isOwn && (files?.includes(definition.at!.file.path) ?? true),
  );
  const every = (...sorts: Subject['is'][]): Subject[] =>
    own.map(({ subject }) => subject).filter(({ is }) => sorts.includes(is));
  const scenes = every('scene', 'event');
  // A plugin's entries, such as pictures and pieces, serve the scenes and the maps.
  const entries = every('entry').filter(({ kind }) => !context.analysis.vocabulary?.kinds.has(kind!));
  const kinds = [...new Set(entries.map(({ kind }) => kind))].map((id) => entries.filter(({ kind }) => kind === id));
  const [largest = []] = kinds.sort((a, b) => b.length - a.length);
  const plainScenes = scenes.filter(({ is, id }) => is === 'scene' && !id!.includes('.'));
  const table = largest.length > 0 && largest.length * 2 >= plainScenes.length ? largest : [];
  const start = context.analysis.content?.start.string;
  const candidates: (Subject | undefined)[] = [
    every('map')[0],
    table.length > 1 ? { is: 'kind', id: table[0]!.kind } : table[0],
    scenes.find(({ id }) => id === start),
    scenes[0],
    own[0]?.subject,
  ];
  return candidates.find(Boolean) ?? { is: 'file', id: files?.[0] ?? 'pack.yaml' };
}
