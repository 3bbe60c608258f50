import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { workerOn } from './worker';

const SHOP = {
  'pack.yaml': `format: 1
id: shop
title: Shop
start: door
kinds:
  wares:
    fields:
      name: { type: string }
      cost: { type: number, minimum: 0 }
      rare: { type: boolean, default: false }
      note: { type: string, default: "" }
scenes:
  door: { text: Shut., end: home }
endings:
  home: { result: win, text: Home. }
`,
  'wares.yaml':
    'wares:\n  rope: # long\n    name: Rope\n    cost: 2.50 # a yard\n  lamp:\n    name: Lamp\n    cost: 8\n    rare: true\n',
};
const subject = { is: 'kind', id: 'wares' };

async function take(text: string, more = {}, files = SHOP) {
  const worker = workerOn(files);
  const preview = await worker.ask('sheetPreview', { subject, text, ...more });
  await worker.edit(preview.rows.flatMap(({ edits }: any) => edits));
  return { ...worker, preview, yaml: worker.files['wares.yaml']! };
}

describe('a sheet', () => {
  const TAKEN = `${SHOP['wares.yaml'].replace('cost: 8', 'cost: 1250.5')}  cafe_creme:\n    name: Café crème\n    cost: 0.75\n    rare: true\n`;

  it.each(
    Object.entries({
      'with commas': 'name,cost,rare\nRope,2.5,\nLamp,1250.5,true\nCafé crème,0.75,yes\n',
      'pasted, with tabs': 'name\tcost\trare\r\nRope\t2.50\t\r\nLamp\t1,250.5\tTRUE\r\nCafé crème\t0.75\tTRUE\r\n',
      'with semicolons and decimal commas': 'name;cost;rare\nRope;2,5;\nLamp;1.250,5;WAHR\nCafé crème;0,75;WAHR',
      'with a title, empty rows and a byte-order mark':
        '\ufeffPrices, 2027,\n,,\nname,cost,rare\n\nRope,2.5,\n,,\nLamp,1250.5,y\nCafé crème,0.75,y\n,,\n',
      'in other letter cases and another order':
        'RARE,Cost ($),Name\n,$2.50,ROPE\nYes,"$1,250.5",lamp\nYes,$0.75,Café crème\n',
      "with Excel's line that names the separator":
        'sep=;\nname;cost;rare\nRope;2.5;\nLamp;1250.5;1\nCafé crème;0.75;1',
    }),
  )('reads the same %s', async (_, text) => {
    const { yaml, preview } = await take(text);
    expect(preview.ambiguity).toBeUndefined();
    expect(preview.rows.map(({ state }: any) => state)).toEqual(['same', 'changed', 'new']);
    expect(yaml).toBe(TAKEN);
  });

  it('asks about a number that can be read in two ways', async () => {
    const text = 'name;cost\nLamp;1,250';
    expect((await take(text)).preview.ambiguity).toEqual({
      text: '1,250',
      number: 2,
      readings: { '.': '1250', ',': '1.250' },
    });
    expect(parse((await take(text, { mark: '.' })).yaml).wares.lamp.cost).toBe(1250);
    expect(parse((await take(text, { mark: ',' })).yaml).wares.lamp.cost).toBe(1.25);
  });

  it('leaves out each bad row with its reason, and takes the others', async () => {
    const { preview, yaml } = await take('name,cost\nRope,cheap\nAxe,-1\nSaw,\nNail,1\nnail,2\nPeg,1,5\nBolt,#DIV/0!');
    const reasons = preview.rows.map(({ refusal, cells }: any) => refusal ?? cells[1].refusal);
    expect(reasons).toEqual(
      [
        /`cheap` will not do/,
        /`-1` will not do/,
        /needs `cost`/,
        undefined,
        /in row 5 already/,
        /more cells/,
        /could not work it out/,
      ].map((words) => words && expect.stringMatching(words)),
    );
    expect(yaml).toBe(`${SHOP['wares.yaml']}  nail:\n    name: Nail\n    cost: 1\n`);
  });

  it.each([
    ['a,b\n1,2', /No row names the columns/],
    ['name,cost\n"Rope,2\nLamp,3', /row 2 begins with a quotation mark/],
    ['name,cost\nCaf\ufffd,2', /not text in UTF-8/],
    ['PK\u0003\u0004\0\0', /not CSV/],
  ])('says why %j cannot be read', async (text, words) => {
    const { preview, yaml } = await take(text);
    expect(preview.refusal).toMatch(words);
    expect(yaml).toBe(SHOP['wares.yaml']);
  });

  it('leaves out a row of totals', async () => {
    const { preview } = await take('name,cost\nRope,2\nLamp,3\nTotal,5');
    expect(preview.rows.map(({ state }: any) => state)).toEqual(['changed', 'changed', 'refused']);
  });

  it('gives names in another alphabet ids that no earlier row has', async () => {
    const { yaml } = await take('name,cost\nВерёвка,1\nЛампа,2');
    const { wares } = parse((await take('name,cost\nТопор,3\nлампа,４', {}, { ...SHOP, 'wares.yaml': yaml })).yaml);
    expect(wares).toMatchObject({
      ware: { name: 'Верёвка' },
      ware_2: { name: 'Лампа', cost: 4 },
      ware_3: { name: 'Топор' },
    });
  });

  it('without headings fills the cells from the one that it is pasted in, and drops no key of a row', async () => {
    const { yaml } = await take('Twine\t3\nLamp\t9', { from: { column: 'name', rows: ['rope'] } });
    expect(yaml).toBe(SHOP['wares.yaml'].replace('Rope', 'Twine').replace('2.50', '3').replace('cost: 8', 'cost: 9'));
  });

  it('keeps text as text, and is copied back with no formula in it', async () => {
    const notes = ['=HYPERLINK("x")', '+1', '@a', '-b', '007', 'no', 'a: b #c', 'two\nlines'];
    const rows = notes.map((note, index) => `W${index},1,"${note.replaceAll('"', '""')}"`);
    const { yaml, ask } = await take(['name,cost,note', ...rows].join('\n'));
    expect(Object.values<any>(parse(yaml).wares).flatMap(({ note }) => note ?? [])).toEqual(notes);
    const text = await ask('tableText', { subject, search: '', separator: '\t' });
    expect(text).not.toMatch(/(^|\t)"?[=+@-]/m);
    const { rows: again } = await ask('sheetPreview', { subject, text });
    expect(again.map(({ state }: any) => state)).toEqual(Array(notes.length + 2).fill('same'));
  });
});

describe('a table', () => {
  it('shows `extends` only once a row uses it, which a sheet can bring about', async () => {
    const { ask, edit } = workerOn(SHOP);
    const shown = async () => {
      const { columns, rows } = await ask('table', { subject, search: '' });
      expect(rows[0].cells).toHaveLength(columns.length);
      return columns.map(({ key }: any) => key);
    };
    expect(await shown()).toEqual(['name', 'cost', 'rare', 'note']);
    await edit((await ask('sheetPreview', { subject, text: 'id\textends\ncord\trope\n' })).rows[0].edits);
    expect(await shown()).toContain('extends');
  });

  it('is deleted with its rows', async () => {
    const { ask, edit, files } = workerOn(SHOP);
    await edit([{ op: 'remove', path: ['kinds', 'wares'] }]);
    expect(Object.values(files).join()).not.toMatch(/wares|rope/);
    expect((await ask('overview')).plays).toBe(true);
  });
});
