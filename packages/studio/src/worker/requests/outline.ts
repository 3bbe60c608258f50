import type { Diagnostic } from '@turnwright/engine';
import { shownPath } from '../../project/content';
import { RULES, keyOf, titleOf, type Subject } from '../../subject';
import type { Context } from '../context';
import { openables, type Openable } from './subjects';

export interface Overview {
  id: string;
  title: string;
  diagnostics: Diagnostic[];
  /** Whether it has loaded without errors. */
  plays: boolean;
  /** Whether it, or a pack that it extends, has plugin code of its own, which the studio does not run. */
  hasCode: boolean;
}

export function overview({ analysis: { chain, pack }, snapshot: { diagnostics } }: Context): Overview {
  const { id = '', title = '' } = chain?.main.info ?? {};
  const hasCode = diagnostics.some(({ code }) => code === 'plugins-not-allowed');
  return { id, title, diagnostics, plays: pack !== undefined, hasCode };
}

export interface OutlineItem {
  subject: Subject;
  label: string;
  /** What the game calls it, where that is not its id. */
  name?: string;
  /** False for what a base pack has. */
  isOwn: boolean;
  /** False for one that is listed only because something in it fits the search. */
  isMatch?: boolean;
  /** The entries of a kind, the events of a deck, or the scenes in a scene. */
  inner?: OutlineList;
}

export interface OutlineList {
  key: string;
  /** The first of them. */
  items: OutlineItem[];
  total: number;
}

export interface OutlineQuery {
  search: string;
  /** By the key of a list, how many of its items are wanted, if more than usual. */
  lengths: Record<string, number>;
}

const USUAL_LENGTH = 30;

function itemOf({ subject, definition: { node, is }, isOwn }: Openable): OutlineItem {
  const name = is === 'entry' ? node?.get('name').string : undefined;
  return { subject, label: subject.id!, name, isOwn };
}

const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ').toLowerCase();

/** The project in sections. Only the start of each list is sent, so a large story costs the page nothing. */
export function outline(context: Context, { search, lengths }: OutlineQuery): (OutlineList & { title: string })[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const fits = ({ label, name = '' }: OutlineItem): boolean =>
    words.every((word) => folded(`${label} ${name}`).includes(word));
  const listOf = (key: string, all: OutlineItem[]): OutlineList => {
    const matches = all.filter((item) => fits(item) || item.inner?.total);
    const items = [...matches.filter(({ isOwn }) => isOwn), ...matches.filter(({ isOwn }) => !isOwn)];
    const first = items.slice(0, lengths[key] ?? USUAL_LENGTH);
    return { key, items: first.map((item) => ({ ...item, isMatch: fits(item) })), total: items.length };
  };
  const flat = openables(context).map(itemOf);
  const isScene = ({ subject: { is } }: OutlineItem): boolean => is === 'scene' || is === 'event';
  const sceneIds = new Set(flat.filter(isScene).map(({ label }) => label));
  const inside = new Map<string | undefined, OutlineItem[]>();
  for (const item of flat) {
    const outer = isScene(item) ? item.label.slice(0, Math.max(0, item.label.lastIndexOf('.'))) : '';
    const key = sceneIds.has(outer) ? outer : undefined;
    if (inside.has(key)) inside.get(key)!.push(item);
    else inside.set(key, [item]);
  }
  const nested = (item: OutlineItem): OutlineItem => {
    const held = isScene(item) ? inside.get(item.label)?.map(nested) : undefined;
    return held ? { ...item, inner: listOf(keyOf(item.subject), held) } : item;
  };
  const items = inside.get(undefined)?.map(nested) ?? [];
  const every = (is: Subject['is']): OutlineItem[] => items.filter(({ subject }) => subject.is === is);
  const holding = (outer: OutlineItem[], inner: OutlineItem[]): OutlineItem[] =>
    outer.map((item) => {
      const held = inner.filter(({ subject }) => subject.kind === item.subject.id);
      return {
        ...item,
        isOwn: item.isOwn || held.some(({ isOwn }) => isOwn),
        inner: listOf(keyOf(item.subject), held),
      };
    });
  const maps = every('map');
  const kinds = every('kind').filter(({ subject }) => !maps.some((map) => map.subject.kind === subject.id));
  const written = new Set(context.analysis.chain?.main.sections.map(({ name }) => name));
  const sections = (['variables', 'messages', 'rules'] as const).map((is) => ({
    subject: { is },
    label: titleOf({ is }),
    isOwn: is === 'rules' ? RULES.some((section) => written.has(section)) : written.has(is),
  }));
  const decks = every('deck');
  const looseEvents = every('event').filter(({ subject }) => !decks.some((deck) => deck.subject.id === subject.kind));
  const baseFiles = context.snapshot.files.map(({ file }) => file.path).filter((path) => !context.isOwn(path));
  const files = [...context.paths, ...baseFiles].map((id): OutlineItem => ({
    subject: { is: 'file', id },
    label: shownPath(id),
    isOwn: context.isOwn(id),
  }));
  const lists: Record<string, OutlineItem[]> = {
    Tables: [...holding(kinds, every('entry')), ...sections],
    Maps: maps,
    Scenes: [...every('scene'), ...looseEvents],
    Decks: holding(decks, every('event')),
    Endings: every('ending'),
    Files: files,
  };
  const filled = Object.entries(lists)
    .map(([title, all]) => ({ title, ...listOf(title, all) }))
    .filter(({ total }) => total > 0);
  // In a mod, what the author has made comes before what the game has brought.
  const rank = ({ title, items }: (typeof filled)[number]): number => (title === 'Files' ? 2 : items[0]!.isOwn ? 0 : 1);
  return filled.sort((a, b) => rank(a) - rank(b));
}
