import { idFrom } from '@turnwright/authoring/scaffold/names';
import { UsageError } from '@turnwright/engine/base/usage-error';

type IsTaken = (id: string) => boolean;

const stemOf = (noun: string): string => noun.replaceAll(' ', '_');

/** The id for something new that is known by its id alone. */
export function newId(name: string, noun: string, isTaken: IsTaken): string {
  const id = idFrom(name, stemOf(noun));
  if (!id)
    throw new UsageError('An id cannot be made of that name.', 'Put some letters from a to z, or digits, in it.');
  if (isTaken(id)) throw new UsageError(`There is one called \`${id}\` already.`, 'Give it another name.');
  return id;
}

/** The id for something new that keeps its name too. Two may read alike, or be in another alphabet, so it may get a number. */
export function freeId(name: string, noun: string, isTaken: IsTaken): string {
  const stem = idFrom(name, stemOf(noun)) ?? stemOf(noun);
  for (let count = 1; ; count++) {
    const id = count === 1 ? stem : `${stem}_${count}`;
    if (!isTaken(id)) return id;
  }
}
