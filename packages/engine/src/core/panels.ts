import { roundTo } from '../base/decimals';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import { cleanText } from '../base/words';
import { colorSchema } from '../model/colors';
import type { Compiler } from '../model/compiler';
import type { Play } from '../model/machine';
import { defineSection } from '../model/plugin';
import { shownAs } from '../model/presenter';
import { types } from '../model/types';
import { plainValue } from '../model/values';
import type { RowView } from '../model/view';
import { schema } from '../schema/schema';

/** A chart forgets older points, so that a save does not grow without end. */
const CHART_POINTS = 240;

const rowSchema = schema.object(
  {
    text: schema.text('The text of the row. For a gauge or a chart, how its value is written.', 'Gold: ${gold}'),
    gauge: schema.expression('Makes the row a bar that shows this number.', 'life'),
    chart: schema.expression('Makes the row a chart of this number over time.', 'gold'),
    art: schema.text('Makes the row a drawing, shown exactly as written.', ' /\\_/\\\n( o.o )'),
    wrap: schema.boolean('With `false`, the lines of `text` are kept as they are, as in a drawing.', false),
    align: schema.name('Where a drawing stands. `art` is centred, and `text` is not.', 'center', {
      enum: ['left', 'center'],
    }),
    label: schema.text(
      'The name beside a gauge, a chart or a row of a table. For a drawing, what it shows in words.',
      'Life',
    ),
    columns: {
      type: 'object',
      description: 'Makes the row part of a table: the text of each cell, under the heading of its column.',
      examples: [{ price: '${item.cost}' }],
      additionalProperties: schema.text('The text of the cell.', '${item.cost}'),
      minProperties: 1,
    },
    min: schema.expression('The value of an empty gauge, or the foot of a chart; 0 if not given.', 0),
    max: schema.expression('The value of a full gauge, 100 if not given; or the top of a chart.', 100),
    height: schema.integer('The rows of a chart in a small window; 2 if not given.', 4, { minimum: 1, maximum: 12 }),
    per: schema.expression('A chart gains a point when this changes; without it, at every prompt.', 'day'),
    for: schema.expression('Repeats the row for each item of a list.', 'item in bag'),
    when: schema.expression('While this is false, the row is hidden.', 'gold > 0'),
    color: colorSchema('The colour of the row.'),
  },
  [],
  { shorthand: 'text' },
);

const panelSchema = schema.object(
  {
    title: schema.text('The heading of the panel.', 'Purse'),
    when: schema.expression('While this is false, the panel is hidden.', 'day > 0'),
    rows: schema.list('Text rows, tables, gauges and charts.', ['Gold: ${gold}'], rowSchema),
  },
  ['title', 'rows'],
);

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
  table: ['for', 'columns', 'label'],
  gauge: ['for', 'gauge', 'label', 'min', 'max'],
  chart: ['chart', 'label', 'per', 'min', 'max', 'height'],
};

function typeOfRow(node: Node, compiler: Compiler): keyof typeof KEYS_OF {
  const plain = node.has('art') || node.get('wrap').boolean === false ? 'drawing' : 'text';
  const type = node.has('gauge') ? 'gauge' : node.has('chart') ? 'chart' : node.has('columns') ? 'table' : plain;
  const stray = node
    .values()
    .find(({ name }) => ![...KEYS_OF[type], node.has('art') ? 'art' : 'text', 'when', 'color'].includes(name));
  if (stray)
    compiler.error(
      'conflicting-keys',
      stray.head,
      `\`${stray.name}\` does not go with a ${type} row.`,
      'Take it out, or give it a row of its own with `gauge`, `chart`, `columns` or `art`.',
    );
  else if (type === plain && node.usable && !node.has('text') && !node.has('art') && node.pairs.size > 0)
    compiler.error(
      'missing-key',
      node.head,
      'This row has nothing to show.',
      'Add `text`, `gauge`, `chart`, `columns` or `art`.',
    );
  return type;
}

/** A row of a table is a text row too, for whatever cannot draw a table. */
function compileTableRow(node: Node, color: { color?: string }, compiler: Compiler): Omit<Row, 'each'> {
  const [label, text] = [compiler.text(node.get('label')), compiler.text(node.get('text'))];
  const cells = node
    .get('columns')
    .values()
    .map((cell) => ({ heading: cleanText(cell.name), text: compiler.text(cell) }));
  for (const { key, name } of node.get('columns').values()) compiler.translatable(cleanText(name), key!);
  const checks = [label, text, ...cells.map((cell) => cell.text)].flatMap((part) => part.check ?? []);
  return {
    check: (play) => checks.forEach((check) => check(play)),
    view(play) {
      const columns = cells.map((cell) => ({
        heading: play.translate(cell.heading),
        ...shownAs('text', cell.text.render(play), play),
      }));
      const table = { ...shownAs('label', label.render(play), play), columns };
      const listed = columns.map((cell) => `${cell.heading} ${cell.text}`).join(', ');
      const words = node.has('text')
        ? shownAs('text', text.render(play), play)
        : { text: table.label ? `${table.label}: ${listed}` : listed };
      return { type: 'text', ...words, ...table, ...color };
    },
  };
}

function inDigits(value: number, { presenter }: Play): string {
  const rounded = roundTo(value, 2);
  return presenter ? presenter.language.number(rounded) : printNumber(rounded);
}

/** A drawing is a text row too. `art` is never read as a template, so its signs need no escaping. */
function compileDrawing(node: Node, color: { color?: string }, compiler: Compiler): Omit<Row, 'each'> {
  const [label, text] = [compiler.text(node.get('label')), compiler.text(node.get('text'))];
  const art = node.has('art') ? cleanText(node.get('art').string ?? '') : undefined;
  const align = (node.get('align').string ?? (art === undefined ? 'left' : 'center')) as 'left' | 'center';
  return {
    check: (play) => [label.check, text.check].forEach((check) => check?.(play)),
    view: (play) => ({
      type: 'text',
      ...(art === undefined ? shownAs('text', text.render(play), play) : { text: art }),
      ...((art !== undefined || node.has('label')) && shownAs('label', label.render(play), play)),
      drawing: { align },
      ...color,
    }),
  };
}

function compileContent(node: Node, panel: string, compiler: Compiler): Omit<Row, 'each'> {
  const type = typeOfRow(node, compiler);
  const color = node.has('color') ? { color: node.get('color').string } : {};
  if (type === 'drawing') return compileDrawing(node, color, compiler);
  if (type === 'table') return compileTableRow(node, color, compiler);
  const text = compiler.text(node.get('text'));
  if (type === 'text')
    return {
      view: (play) => ({ type, ...shownAs('text', text.render(play), play), ...color }),
      check: (play) => text.check?.(play),
    };

  const label = compiler.text(node.get('label'));
  const [value, min, max] = [type, 'min', 'max'].map((key) => compiler.query(node.get(key), 'number'));
  const per = node.has('per') ? compiler.typed(node.get('per'), types.unknown).run : undefined;
  const shared = (play: Play): { label: string; text: string } => ({
    ...shownAs('label', label.render(play), play),
    ...(node.has('text') ? shownAs('text', text.render(play), play) : { text: inDigits(value!(play), play) }),
    ...color,
  });
  const check = (play: Play): void => [value, min, max, per, label.check, text.check].forEach((part) => part?.(play));
  if (type === 'gauge')
    return {
      check,
      view: (play) => ({ type, ...shared(play), value: value!(play), min: min?.(play) ?? 0, max: max?.(play) ?? 100 }),
    };

  // Saves know a chart by what it shows, so that rows can be added around it.
  const key = `${panel}: ${node.get('chart').text}${per ? ` per ${node.get('per').text}` : ''}`;
  return {
    check,
    view: (play) => ({
      type,
      ...shared(play),
      values: play.charts.get(key)?.values ?? [value!(play)],
      ...(min && { min: min(play) }),
      ...(max && { max: max(play) }),
      ...(node.has('height') && { height: node.get('height').number }),
    }),
    sample(play) {
      const series = play.charts.get(key);
      const period = per ? String(plainValue(per(play))) : '';
      const kept = series?.values.slice(1 - CHART_POINTS, per && series.period === period ? -1 : undefined) ?? [];
      play.charts = new Map(play.charts).set(key, { period, values: [...kept, value!(play)] });
    },
  };
}

function compileRow(node: Node, panel: string, compiler: Compiler): Row {
  const loop = node.has('for') ? compiler.loop(node.get('for')) : undefined;
  return compiler.withLocals(loop ? [loop.local] : [], () => {
    const when = compiler.query(node.get('when'), 'boolean');
    const each: Row['each'] = (play, visit) => {
      for (const item of loop?.items(play) ?? [0]) {
        if (loop) loop.local.value = item;
        if (!when || when(play)) visit(play);
      }
    };
    return { each, ...compileContent(node, panel, compiler) };
  });
}

export const panelsSection = defineSection({
  key: 'panels',
  schema: schema.byId(
    'What stays on the screen beside the story.',
    { purse: { title: 'Purse', rows: ['Gold: ${gold}'] } },
    panelSchema,
  ),
  compile(section, compiler) {
    for (const node of section.values()) {
      const id = node.name;
      const title = compiler.text(node.get('title'));
      const shown = compiler.query(node.get('when'), 'boolean') ?? (() => true);
      const rows = node.get('rows').items.map((row) => compileRow(row, id, compiler));
      compiler.panel({
        view(play) {
          if (!shown(play)) return undefined;
          const views: RowView[] = [];
          for (const row of rows) row.each(play, () => views.push(row.view(play)));
          return { id, ...shownAs('title', title.render(play), play), rows: views };
        },
        check(play) {
          if (!shown(play)) return;
          title.check?.(play);
          for (const row of rows) row.each(play, row.check);
        },
        sample(play) {
          for (const row of rows) if (row.sample && shown(play)) row.each(play, row.sample);
        },
      });
    }
  },
});
