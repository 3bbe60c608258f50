import { join } from 'node:path';
import { loadPack, type Pack, type StartOptions, type View } from 'turnwright';
import { expect } from 'vitest';
import { moves } from '../../engine/grid/world';
import { folderWith } from '../../support/cli';
import { play } from '../../support/packs';

const MOD = 'format: 1\nid: mine\ntitle: Mine\nextends: honey\n';

/** A mod of `honey` with this text as its forest.yaml. */
export function loadMod(text: string) {
  return loadPack(join(folderWith({ 'pack.yaml': MOD, 'forest.yaml': text }), 'pack.yaml'));
}

/** The YAML of one forest, whose first row is on line 5, from column 7. Spaces part the rows. */
export function forestText(rows: string, more = ''): string {
  const layout = rows.split(' ').map((row) => `      ${row}\n`);
  return `maps:\n  test:\n    name: Test\n    layout: |\n${layout.join('')}${more && `    ${more}\n`}`;
}

export async function forest(rows: string, more = ''): Promise<Pack> {
  const { pack, diagnostics } = await loadMod(forestText(rows, more));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return pack!;
}

/** Enters the forest and makes moves written as `n`, `e`, `s`, `w`, and `.` for a wait. */
export function walk(pack: Pack, letters = '', options: StartOptions = {}) {
  return play(pack, ['forest.test', ...moves(letters)], options);
}

export function cellsOf(view: View, symbol: string): { x: number; y: number }[] {
  return view.picture!.rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? { x, y } : [])));
}
