import { roundTo } from '../base/decimals';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import { cleanText } from '../base/words';
import type { Compiler } from '../model/compiler';
import type { Play } from '../model/machine';
import type { RichText } from '../model/rich-text';
import type { Evaluate } from '../model/scene';
import { types } from '../model/types';
import { plainValue, type Entry } from '../model/values';
import type { CellView, RowView, TextRun } from '../model/view';

/** A chart forgets older points, so that a save does not grow without end. */
const CHART_POINTS = 240;

interface Row {
  /** Calls `visit` for each copy of the row that is on show. */
  each(play: Play, visit: (play: Play) => void): void;
  view(play: Play): RowView;
  check(play: Play): void;
  sample?(play: Play): void;
}

const KEYS_OF = {
  text: ['for', 'wrap'],
  drawing: ['for', 'art', 'wrap', 'align', 'label'],
  picture: ['for', 'image'],
  table: ['for', 'columns', 'label'],
  gauge: ['for', 'gauge', 'label', 'min', 'max'],
  chart: ['chart', 'label', 'per', 'min', 'max', 'height'],
};

function typeOfRow(node: Node, compiler: Compiler): keyof typeof KEYS_OF {
  const plain = node.has('image')
    ? 'picture'
    : node.has('art') || node.get('wrap').boolean === false
      ? 'drawing'
      : 'text';
  const type = node.has('gauge') ? 'gauge' : node.has('chart') ? 'chart' : node.has('columns') ? 'table' : plain;
  const content = ['image', 'art'].find((key) => node.has(key)) ?? 'text';
  const allowed = [...KEYS_OF[type], ...(type === plain || content === 'text' ? [content] : []), 'when', 'color'];
  const stray = node.values().find(({ name }) => !allowed.includes(name));
  if (stray)
    compiler.error(
      'conflicting-keys',
      stray.head,
      `\`${stray.name}\` does not go with a ${type} row.`,
      'Take it out, or give it a row of its own with `gauge`, `chart`, `columns` or `art`.',
    );
  else if (type === plain && node.usable && !node.has(content) && node.pairs.size > 0)
    compiler.error(
      'missing-key',
      node.head,
      'This row has nothing to show.',
      'Add `text`, `gauge`, `chart`, `columns` or `art`.',
    );
  return type;
}

// Rows are built key by key, since spreading would take most of the time of a view.

function withText<Row>(row: Row, { text, runs }: RichText): Row & { text: string } {
  const view = row as Row & { text: string; styledText?: TextRun[] };
  view.text = text;
  if (runs) view.styledText = runs;
  return view;
}

function withLabel<Row>(row: Row, { text, runs }: RichText): Row & { label: string } {
  const view = row as Row & { label: string; styledLabel?: TextRun[] };
  view.label = text;
  if (runs) view.styledLabel = runs;
  return view;
}

function withColor<Row>(row: Row, color: string | undefined): Row {
  if (color) (row as { color?: string }).color = color;
  return row;
}

/** Finds the faults of all of these. */
function checkOf(parts: readonly (Evaluate<unknown> | undefined)[]): Row['check'] {
  const checks = parts.filter((part) => part !== undefined);
  return (play) => {
    for (const check of checks) check(play);
  };
}

/** A row of a table is a text row too, for whatever cannot draw a table. */
function compileTableRow(node: Node, color: string | undefined, compiler: Compiler): Omit<Row, 'each'> {
  const [label, text] = [compiler.text(node.get('label')), compiler.text(node.get('text'))];
  const cells = node
    .get('columns')
    .values()
    .map((cell) => ({ heading: cleanText(cell.name), text: compiler.text(cell) }));
  for (const { key, name } of node.get('columns').values()) compiler.translatable(cleanText(name), key!);
  const hasText = node.has('text');
  return {
    check: checkOf([label, text, ...cells.map((cell) => cell.text)].map((part) => part.check)),
    view(play) {
      const columns = cells.map((cell) => withText({ heading: play.translate(cell.heading) }, cell.text.present(play)));
      const name = label.present(play);
      const row = withText({ type: 'text' as const }, hasText ? text.present(play) : inWords(name.text, columns));
      return withColor(Object.assign(withLabel(row, name), { columns }), color);
    },
  };
}

function inWords(label: string, columns: readonly CellView[]): RichText {
  const listed = columns.map((cell) => `${cell.heading} ${cell.text}`).join(', ');
  return { text: label ? `${label}: ${listed}` : listed };
}

function inDigits(value: number, { presenter }: Play): string {
  const rounded = roundTo(value, 2);
  return presenter ? presenter.language.number(rounded) : printNumber(rounded);
}

/** A drawing is a text row too. `art` is never read as a template, so its signs need no escaping. */
function compileDrawing(node: Node, color: string | undefined, compiler: Compiler): Omit<Row, 'each'> {
  const [label, text] = [compiler.text(node.get('label')), compiler.text(node.get('text'))];
  const art = node.has('art') ? cleanText(node.get('art').string ?? '') : undefined;
  const align = (node.get('align').string ?? (art === undefined ? 'left' : 'center')) as 'left' | 'center';
  const hasLabel = art !== undefined || node.has('label');
  return {
    check: checkOf([label.check, text.check]),
    view(play) {
      const row = withText({ type: 'text' as const }, art === undefined ? text.present(play) : { text: art });
      if (hasLabel) withLabel(row, label.present(play));
      return withColor(Object.assign(row, { drawing: { align } }), color);
    },
  };
}

/** A picture is a text row too: its drawing, or else its description. */
function compileImage(node: Node, color: string | undefined, compiler: Compiler): Omit<Row, 'each'> {
  const images = compiler.kindOf('stage', 'images', node);
  const read = images && (compiler.typed(node, types.entry(images)).run as Evaluate<Entry>);
  return {
    check: checkOf([read]),
    view(play) {
      const image = read!(play);
      const label = play.translate(image.field('description') as string);
      const art = image.node!.get('art').string;
      const row = art ? { text: cleanText(art), label, drawing: { align: 'center' as const } } : { text: label };
      return withColor({ type: 'text', ...row, image: image.id }, color);
    },
  };
}

function compileContent(node: Node, panel: string, compiler: Compiler): Omit<Row, 'each'> {
  const type = typeOfRow(node, compiler);
  const color = node.get('color').string;
  if (type === 'picture') return compileImage(node.get('image'), color, compiler);
  if (type === 'drawing') return compileDrawing(node, color, compiler);
  if (type === 'table') return compileTableRow(node, color, compiler);
  const text = compiler.text(node.get('text'));
  if (type === 'text')
    return { view: (play) => withColor(withText({ type }, text.present(play)), color), check: checkOf([text.check]) };

  const label = compiler.text(node.get('label'));
  const [value, min, max] = [type, 'min', 'max'].map((key) => compiler.query(node.get(key), 'number'));
  const per = node.has('per') ? compiler.typed(node.get('per'), types.unknown).run : undefined;
  const hasText = node.has('text');
  const described = <Row>(row: Row, play: Play): Row & { label: string; text: string } => {
    const named = withLabel(row, label.present(play));
    return withColor(withText(named, hasText ? text.present(play) : { text: inDigits(value!(play), play) }), color);
  };
  const check = checkOf([value, min, max, per, label.check, text.check]);
  if (type === 'gauge')
    return {
      check,
      view(play) {
        const row = described({ type }, play) as Extract<RowView, { type: 'gauge' }>;
        row.value = value!(play);
        row.min = min?.(play) ?? 0;
        row.max = max?.(play) ?? 100;
        return row;
      },
    };

  const height = node.get('height').number;
  // Saves know a chart by what it shows, so that rows can be added around it.
  const key = `${panel}: ${node.get('chart').text}${per ? ` per ${node.get('per').text}` : ''}`;
  return {
    check,
    view(play) {
      const row = described({ type }, play) as Extract<RowView, { type: 'chart' }>;
      row.values = play.charts.get(key)?.values ?? [value!(play)];
      if (min) row.min = min(play);
      if (max) row.max = max(play);
      if (height !== undefined) row.height = height;
      return row;
    },
    sample(play) {
      const series = play.charts.get(key);
      const period = per ? String(plainValue(per(play))) : '';
      const kept = series?.values.slice(1 - CHART_POINTS, per && series.period === period ? -1 : undefined) ?? [];
      play.charts = new Map(play.charts).set(key, { period, values: [...kept, value!(play)] });
    },
  };
}

export function compileRow(node: Node, panel: string, compiler: Compiler): Row {
  const loop = node.has('for') ? compiler.shownLoop(node.get('for')) : undefined;
  return compiler.withLocals(loop ? [loop.local] : [], () => {
    const when = compiler.query(node.get('when'), 'boolean');
    const visitIfShown: Row['each'] = (play, visit) => {
      if (!when || when(play)) visit(play);
    };
    const each: Row['each'] = (play, visit) => {
      if (!loop) return visitIfShown(play, visit);
      for (const item of loop.items(play)) {
        loop.local.value = item;
        visitIfShown(play, visit);
      }
    };
    return { each, ...compileContent(node, panel, compiler) };
  });
}
