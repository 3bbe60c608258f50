import { UsageError } from '../../base/usage-error';
import { quote } from '../../base/words';
import type { Pack } from '../../model/pack';
import type { PlainValue } from '../../model/values';
import { isField, readField, withSettings, type Settings } from '../settings';
import type { Notice, Save } from './formats';
import { SavedIds } from './ids';

/**
 * The pack with the fields that a saved game was begun with, and then those of `set`. A saved one follows `renamed`, and
 * is dropped if it no longer fits.
 */
export function withSavedFields(pack: Pack, save: Save, warn: (notice: Notice) => void, set: Settings = {}): Pack {
  const { program } = pack;
  const ids = new SavedIds(program.renames);
  const kinds = new Map(program.kinds.map((kind) => [kind.id, kind]));
  const drop = (what: string, error?: unknown): [] => {
    if (error && !(error instanceof UsageError)) throw error;
    const help = error instanceof UsageError ? error.message : 'The game has no such kind any more.';
    warn({ message: `This game was begun with ${what}, which no longer fits, so the pack's own value holds.`, help });
    return [];
  };
  const saved = Object.entries(save.fields ?? {}).flatMap(([name, value]): [string, PlainValue][] => {
    const [kindId = '', entryId = '', ...path] = name.split('.');
    const kind = ids.today('kinds', kindId, kinds) ?? kindId;
    const entry = ids.today(kind, entryId, program.content.get(kind)?.pairs ?? new Map()) ?? entryId;
    const today = [kind, entry, ...path].join('.');
    try {
      if (!isField(program, today)) return drop(`a setting of ${quote(name)}`);
      readField(program, today, value);
      return [[today, value]];
    } catch (error) {
      return drop(`a setting of ${quote(name)}`, error);
    }
  });
  try {
    return withSettings(pack, { ...Object.fromEntries(saved), ...set });
  } catch (error) {
    const without = withSettings(pack, set);
    drop('a setting of fields', error);
    return without;
  }
}
