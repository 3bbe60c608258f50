import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { Translations } from './language';
import type { Program } from './program';
import type { Vocabulary } from './vocabulary';

/** What a pack.yaml says of its pack. */
export interface PackInfo {
  readonly id: string;
  readonly title: string;
  readonly version?: string;
  readonly description?: string;
  readonly authors: readonly string[];
  readonly license?: string;
  /** What players' saves and scores are kept under. A mod has only its own. */
  readonly key?: string;
  /** As its `Source` knows it. */
  readonly folder: string;
}

/** @internal One pack as its files have it, before anything is joined or checked. */
export interface WrittenPack {
  readonly info: PackInfo;
  readonly header: Node;
  readonly sections: readonly Node[];
}

/** A game that is loaded, checked and compiled, with any mods. Its own keys are those of the pack that was asked for. */
export interface Pack extends PackInfo {
  /** The base pack, then its mods in order. */
  readonly packs: readonly PackInfo[];
  /** Changes when any of the content does. */
  readonly hash: string;
  /** @internal */
  readonly program: Program;
  /** @internal */
  readonly vocabulary: Vocabulary;
  /** @internal */
  readonly translations: Translations;
  /** @internal In the order of `packs`. */
  readonly written: readonly WrittenPack[];
  /** @internal Links the pack afresh, with these sections in place of its own. */
  readonly relink: (sections: ReadonlyMap<string, Node>, problems: Problems) => Program | undefined;
}
