import { counted, printNumber } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Cancelled } from '../../analyst';
import { Button, ProblemNote, Words } from '../../controls';
import { useStudio } from '../../hooks';
import { endingOf, figureOf, leadingMeasure, type Measure } from '../../odds/measures';
import type { Figure } from '../../odds/report';
import { chanceInWords, endingInWords, marginInWords } from '../../odds/words';
import type { PlotOrder, PlotRow } from '../../worker/jobs/plot';
import type { Progress } from '../../worker/protocol';
import type { PackNumber } from '../../worker/requests/numbers';
import { Chart, type Line } from './chart';
import { Working } from './progress';

interface Plotting {
  rows: PlotRow[];
  progress?: Progress;
  error?: Error;
  isDone?: boolean;
}

/** As `useJob`, but that taking one of the plot's own values, which changes no row, does not begin it again. */
function usePlot(order: PlotOrder, takenRevision: number): Plotting {
  const studio = useStudio();
  const { revision } = studio.project;
  const [state, setState] = useState<Plotting & { key?: string }>({ rows: [] });
  const key = JSON.stringify(order);
  useEffect(() => {
    if (state.isDone && state.key === key && revision === takenRevision) return undefined;
    setState({ rows: [] });
    const stop = new AbortController();
    const onProgress = (progress: Progress): void => setState({ rows: progress.partial as PlotRow[], progress });
    const timer = setTimeout(() => {
      studio.analyst
        .run('plot', { ...order, obstacle: studio.odds.report?.obstacle }, { signal: stop.signal, onProgress })
        .then(
          (rows) => setState({ rows, key, isDone: true }),
          (error: Error) => error instanceof Cancelled || setState({ rows: [], error }),
        );
    }, 400);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, revision]);
  return state;
}

const titleOf = (measure: Measure): string =>
  measure === 'win'
    ? 'the chance of a win'
    : measure === 'score'
      ? 'the average score'
      : `the ending ${endingInWords(endingOf(measure))}`;

function FigureCell({ figure }: { figure: Figure | undefined }): VNode {
  const margin = figure && marginInWords(figure);
  return (
    <td>
      {figure && chanceInWords(figure)} {margin && <span class="muted small">({margin})</span>}
    </td>
  );
}

/** The odds for each of some values of one number, as a chart and as a table from which a value can be taken. */
export function Plot({
  number: { place, value: now, title },
  values,
}: {
  number: PackNumber;
  values: number[];
}): VNode {
  const studio = useStudio();
  const { scope, report } = studio.odds;
  const [[withSkilled, setWithSkilled], [wanted, setWanted], [takenRevision, setTakenRevision]] = [
    useState(false),
    useState<Measure>(),
    useState(-1),
  ];
  const { rows, progress, error, isDone } = usePlot({ scope, place, values, withSkilled }, takenRevision);
  const sample = rows.find((row) => row.report)?.report ?? report;
  const measures = sample
    ? (['win', 'score', ...sample.endings.map(({ id }) => `ending ${id}`)] as Measure[]).filter((each) =>
        figureOf(sample, each),
      )
    : [];
  const measure = measures.find((each) => each === wanted) ?? (sample && leadingMeasure(sample)) ?? 'win';
  const columns = [
    { title: 'Best play', look: 'skilled', of: (row: PlotRow) => (measure === 'win' ? row.report?.best : undefined) },
    { title: 'A skilled bot', look: 'skilled', of: (row: PlotRow) => row.skilled && figureOf(row.skilled, measure) },
    { title: 'Random play', look: 'random', of: (row: PlotRow) => row.report && figureOf(row.report, measure) },
  ] as const;
  const shown = columns.filter(({ of, look }) => look === 'random' || rows.some(of));
  const lines = shown.map(({ of, ...line }): Line => ({
    ...line,
    points: rows.flatMap((row) => (of(row) ? { x: row.value, figure: of(row)! } : [])),
  }));
  const isEstimated = withSkilled || report?.isExact === false || rows.some((row) => row.report?.isExact === false);
  const take = (value: number): Promise<boolean> =>
    studio.edit(`Set ${title} to ${printNumber(value)}`, async () => {
      const changes = await studio.ask('numberChanges', { place, value });
      setTakenRevision(studio.project.revision + 1);
      return changes;
    });
  return (
    <>
      <section class="stack">
        <div class="row wrap">
          <label class="row">
            <span class="muted">Show</span>
            <select value={measure} onChange={({ currentTarget }) => setWanted(currentTarget.value as Measure)}>
              {measures.map((each) => (
                <option value={each}>{titleOf(each)}</option>
              ))}
            </select>
          </label>
          {isEstimated && (
            <label class="row">
              <input type="checkbox" checked={withSkilled} onChange={() => setWithSkilled(!withSkilled)} />
              Let a skilled bot play too (slow)
            </label>
          )}
        </div>
        <Chart lines={lines} values={values} now={now} title={title} />
        {error ? (
          <ProblemNote problem={error} role="alert" />
        ) : !isDone ? (
          <Working progress={progress} words="Plotting" />
        ) : (
          <p class="muted" role="status">
            {rows.some((row) => row.report?.isExact === false)
              ? 'Figures in words such as “about” are estimates, and the band shows where they very likely lie. A wiggle inside it may be luck.'
              : 'Every figure is exact.'}
          </p>
        )}
      </section>
      {rows.length > 0 && (
        <table class="playtest-table">
          <thead>
            <tr>
              <th>Value</th>
              {shown.map((column) => (
                <th>{column.title}</th>
              ))}
              <th>
                <span class="unseen">Use</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.value} aria-current={row.value === now}>
                <th scope="row">
                  {printNumber(row.value)}{' '}
                  {Boolean(row.report?.flaws.length) && (
                    <span class="playtest-never small">{counted(row.report!.flaws.length, 'flaw')}</span>
                  )}
                </th>
                {row.report ? (
                  shown.map(({ of }) => <FigureCell figure={of(row)} />)
                ) : (
                  <td colSpan={shown.length} class="muted small">
                    <Words text={row.refusal ?? ''} />
                  </td>
                )}
                <td class="playtest-action">
                  {row.report && (
                    <Button
                      look="quiet"
                      aria-label={`Use ${printNumber(row.value)}`}
                      aria-pressed={row.value === now}
                      onClick={() => take(row.value)}
                    >
                      {row.value === now ? 'In use' : 'Use'}
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
