import type { Allowance } from '../budget';
import { RAREST, tooRare } from '../unsolvable';

/** The chances of what comes next: a node by its number, or a junction by its number negated. */
export type Row = Map<number, number>;

const ENTRY_COST = 8;

/**
 * Takes the junctions out of an action one by one, and leads what went into each to where it went on. The rows are by
 * junction, and the first, which is the action's own, is left with nodes alone. `endless` gives the node for a junction
 * that can never be left.
 */
export function bypassJunctions(
  rows: Row[],
  work: Pick<Allowance, 'spend'>,
  endless: (junction: number) => number,
): Row {
  const sources: number[][] = rows.map(() => []);
  rows.forEach((row, source) => {
    for (const target of row.keys()) if (target < 0) sources[-target]!.push(source);
  });
  for (let junction = 1; junction < rows.length; junction++) {
    const row = rows[junction]!;
    row.delete(-junction);
    if (row.size === 0) row.set(endless(junction), 1);
    let moving = 0;
    for (const chance of row.values()) moving += chance;
    if (moving < RAREST) throw tooRare();
    for (const source of sources[junction]!) {
      if (source > 0 && source <= junction) continue;
      work.spend(ENTRY_COST * row.size);
      const into = rows[source]!;
      const share = into.get(-junction)! / moving;
      into.delete(-junction);
      for (const [target, chance] of row) {
        const before = into.get(target);
        if (before === undefined && target < 0) sources[-target]!.push(source);
        into.set(target, (before ?? 0) + share * chance);
      }
    }
    row.clear();
  }
  return rows[0]!;
}
