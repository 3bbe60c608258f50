import { colorSchema } from '../model/colors';
import { defineSection } from '../model/plugin';
import type { PanelPlace } from '../model/program';
import type { RowView } from '../model/view';
import { schema } from '../schema/schema';
import { compileRow } from './panel-rows';

const rowSchema = schema.object(
  {
    text: schema.text('The text of the row. For a gauge or a chart, how its value is written.', 'Gold: ${gold}'),
    gauge: schema.expression('Makes the row a bar that shows this number.', 'life'),
    chart: schema.expression('Makes the row a chart of this number over time.', 'gold'),
    art: schema.text('Makes the row a drawing, shown exactly as written.', ' /\\_/\\\n( o.o )'),
    image: schema.expression('Makes the row a picture. It needs the plugin `stage`.', 'images.map'),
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
    in: schema.list(
      'Where it is shown: at the `side` of the story (if not given), in the `menu`, or on the `title` screen.',
      ['menu'],
      schema.name('A place for the panel.', 'menu', { enum: ['side', 'menu', 'title'] }),
      { minItems: 1 },
    ),
    rows: schema.list('Text rows, tables, gauges and charts.', ['Gold: ${gold}'], rowSchema),
  },
  ['title', 'rows'],
);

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
      const isShown = compiler.query(node.get('when'), 'boolean') ?? (() => true);
      const rows = node.get('rows').items.map((row) => compileRow(row, id, compiler));
      const places = node.get('in').items.map((place) => place.text as PanelPlace);
      compiler.panel({
        places: places.length > 0 ? places : ['side'],
        view(play) {
          if (!isShown(play)) return undefined;
          const views: RowView[] = [];
          for (const row of rows) row.each(play, () => views.push(row.view(play)));
          const { text, runs } = title.present(play);
          return runs ? { id, title: text, styledTitle: runs, rows: views } : { id, title: text, rows: views };
        },
        check(play) {
          if (!isShown(play)) return;
          title.check?.(play);
          for (const row of rows) row.each(play, row.check);
        },
        sample(play) {
          for (const row of rows) if (row.sample && isShown(play)) row.each(play, row.sample);
        },
      });
    }
  },
});
