import { expect } from 'vitest';
import { solve, type Solution, type SolveOptions } from 'turnwright';
import { dedent, packOf } from '../../support/packs';

const ENDINGS = 'endings:\n  won: { result: win, text: Won. }\n  lost: { result: lose, text: Lost. }\n';

/** A pack that starts at `hall`, with the endings `won` and `lost` unless it has its own. */
export function game(yaml: string): string {
  const text = dedent(yaml);
  return `format: 1\nid: case\ntitle: Case\nstart: hall\n${text}${/^endings:/m.test(text) ? '' : ENDINGS}`;
}

export async function solved(yaml: string, options?: SolveOptions): Promise<Solution> {
  return solve(await packOf(game(yaml)), options);
}

/** For a model that shows its player nothing. */
export const modelled = (yaml: string): Promise<Solution> => solved(yaml, { sees: 'all' });

/** Relative, so that it means something for rare events too. */
export function expectNear(actual: number | null | undefined, wanted: number, tolerance = 1e-11): void {
  expect(Math.abs(actual! - wanted), `${actual} should be ${wanted}`).toBeLessThanOrEqual(tolerance * wanted);
}
