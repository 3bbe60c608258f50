/** A place in a file, as a diagnostic gives it. Lines and columns count from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
}

export const isOnLinesOf = ({ file, line, endLine = line }: Location, at: Location): boolean =>
  at.file === file && at.line >= line && at.line <= endLine;

/** The sections that are neither tables nor scenes, which the subject `rules` stands for. */
export const RULES = ['panels', 'triggers', 'formulas', 'routines', 'groups'] as const;

/** One thing of the pack, by its id. */
type Thing = 'kind' | 'entry' | 'map' | 'scene' | 'deck' | 'event' | 'ending' | 'file';
/** All of one section. */
type Section = 'variables' | 'messages' | 'theme';
/** A page about the whole pack. */
type Page = 'rules' | 'story' | 'assets' | 'playtest' | 'search' | 'versions' | 'share';

/** What the author has open. Each view says which subjects it can show. */
export interface Subject {
  is: Thing | Section | Page;
  /** Of a thing. A file's is its path, and a scene's is in full: `inn.cellar`. */
  id?: string;
  /** The kind of an entry or a map, or the deck of an event. */
  kind?: string;
  /** A place in it to show, such as that of a problem. Without it, ask the worker to `locate` the subject. */
  at?: Location;
}

/** The same for one subject wherever in it the author is. */
export const keyOf = ({ is, id, kind }: Subject): string => JSON.stringify([is, is === 'event' ? '' : kind, id]);

const TITLES: Partial<Record<Subject['is'], string>> = {
  variables: 'Variables',
  messages: 'Messages',
  rules: 'Panels and rules',
  theme: 'Theme',
  story: 'Story map',
  assets: 'Pictures and sounds',
  playtest: 'Playtest',
  search: 'Find and replace',
  versions: 'Earlier versions',
  share: 'Share',
};

export const titleOf = ({ is, id = '' }: Subject): string => TITLES[is] ?? id;
