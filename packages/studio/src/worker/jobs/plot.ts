import { pathIn } from '@turnwright/authoring';
import { printNumber } from '@turnwright/engine/base/numbers';
import type { Report, Scope } from '../../odds/report';
import type { Context } from '../context';
import { rated, simulated } from '../playtest/rating';
import { numberChanges, type NumberPlace } from '../requests/numbers';

export interface PlotOrder {
  scope: Scope;
  place: NumberPlace;
  values: number[];
  /** Whether the skilled bot plays the values that cannot be solved. */
  withSkilled: boolean;
  /** Why the game as it is cannot be solved. */
  obstacle?: Report['obstacle'];
}

/** The odds with one value, or else why the game cannot have it. */
export interface PlotRow {
  value: number;
  report?: Report;
  skilled?: Report;
  refusal?: string;
}

const inBrief = (report: Report): Report => ({ ...report, games: undefined, unseen: [] });

/** Each value is tried as the very edit that would write it, so a number inside a condition can be plotted too. */
async function rowOf(
  context: Context,
  { scope, place, withSkilled, obstacle }: PlotOrder,
  value: number,
  tell: Context['report'],
): Promise<PlotRow> {
  const changes = Object.entries(numberChanges(context, { place, value }));
  const texts = new Map(changes.map(([path, text]) => [pathIn(context.folder, path), text as string]));
  const { analysis } = await context.workspace.analyse(context.folder, texts);
  if (!analysis.pack)
    return { value, refusal: analysis.model.problems.list().find(({ severity }) => severity === 'error')?.message };
  const report = rated(analysis.pack, scope, tell, { obstacle });
  const skilled = withSkilled && !report.isExact ? inBrief(simulated(analysis.pack, scope, 'smart', tell)) : undefined;
  return { value, report: inBrief(report), skilled };
}

/** The rows so far are the `partial` of its progress. */
export async function plot(context: Context, order: PlotOrder): Promise<PlotRow[]> {
  const rows: PlotRow[] = [];
  for (const value of order.values) {
    const tell = ({ share = 0 }: { share?: number }): void =>
      context.report({
        share: (rows.length + share) / order.values.length,
        words: `Trying ${printNumber(value)}`,
        partial: rows,
      });
    tell({});
    rows.push(await rowOf(context, order, value, tell));
  }
  return rows;
}
