import type { Blueprint, Filling, LoadResult } from '@turnwright/engine';
import { loadDraft, takenPath, type Destination, type Draft } from './draft';
import { idFrom, slug } from './names';

/** An entry of a kind, or the files of a template, to be added to a pack. */
export interface Addition {
  blueprint: Blueprint;
  id: string;
  /** What the blueprint's blanks have read. */
  answers: ReadonlyMap<string, Filling>;
  /** The mod to start for it, where the folder is no pack yet. */
  mod?: Draft;
}

/** The files and the pack as it would be with them, or else why the id will not do, as a sentence. */
export type Tried = ({ draft: Draft } & LoadResult) | { clash: string };

/** The answer that an id can be made from, or its default. An entry that extends another takes no default. */
export function nameAmong({ blanks, namedBy }: Blueprint, answers: Addition['answers']): string | undefined {
  const blank = blanks.find(({ id }) => id === namedBy);
  const name = blank && (answers.get(blank.id) ?? (answers.has('extends') ? undefined : blank.default));
  return name === undefined ? undefined : String(name);
}

/** Nothing should be written unless this gives a pack. Throws a UsageError if a file would not be part of it. */
export async function tryAddition(destination: Destination, { blueprint, id, answers, mod }: Addition): Promise<Tried> {
  const draft = new Map([...(mod ?? []), ...blueprint.files(id, answers)]);
  const file = takenPath(destination, draft);
  if (file) return { clash: `${file} is there already, and \`new\` never overwrites a file.` };
  const loaded = await loadDraft(destination, draft);
  const isTaken = loaded.diagnostics.some(({ code }) => code === 'duplicate-id');
  return isTaken ? { clash: `The pack has something with the id \`${id}\` already.` } : { draft, ...loaded };
}

/** The id that the answers suggest. `what` is the word that the thing was asked for by. */
export function suggestedId(
  blueprint: Blueprint,
  answers: Addition['answers'],
  what = blueprint.id,
): string | undefined {
  return idFrom(nameAmong(blueprint, answers) ?? '', slug(what));
}
