import { expect, test } from 'vitest';
import { bundled, packOf } from '../../support/packs';
import { expectStraightBorders, screenOf, type Screen } from './harness';
import { COUNTER } from './packs';

const withPanel = (rows: string, variables = 'gold: 0') =>
  packOf(COUNTER.replace(/rows: .*/, () => `rows: ${rows} }`).replace('gold: 0', variables));

const chartRows = ({ emulator }: Screen): string[] =>
  emulator.lines.filter(
    (line: string) => /│ [ \d.$K-]{6}[▁-█ ]{2}.* │$/.test(line.slice(-38)) && /[▁-█]/.test(line.slice(-20)),
  );

test.each([1, 2, 3])(
  "at 80 by 24 Safari's shop shows every label and reason whole, and the day's profit (seed %i)",
  async (seed) => {
    const screen = await screenOf(await bundled('zoo-safari'), { flags: { seed } });
    for (let turn = 0; turn < 45 && screen.session.view.prompt; turn++) {
      const { prompt, text } = screen.session.view;
      const choices = prompt!.choices!;
      if (choices.some(({ id }) => id.startsWith('buy.'))) {
        for (const { reason } of choices) if (reason) expect(screen.text()).toContain(reason);
        expect(screen.text()).not.toContain('…');
        const profit = /(profit|loss) of \S+/.exec(text.join(' '));
        if (profit) expect(screen.prose(), screen.text()).toContain(profit[0].split(' ').at(-1));
      }
      await screen.press(String(choices.findLastIndex(({ enabled, id }) => enabled && id !== 'pass') + 1));
    }
  },
);

test('a small fall is no collapse, and a chart keeps its height whatever the prompt', async () => {
  const screen = await screenOf(await withPanel('[{ chart: 78000 - 200 * gold, label: Bank }]'));
  await screen.press('1');
  expect(chartRows(screen)).toEqual([expect.stringContaining(' 78K ██████'), expect.stringContaining(' 0 ██████')]);
  await screen.press('3');
  expect(chartRows(screen)).toHaveLength(2);
});

test("a chart's axis drops a digit rather than the end of a number", async () => {
  const screen = await screenOf(await withPanel('[{ chart: gold - 9312, label: Bank }]'));
  expect(screen.text()).toContain('-9.3K ');
});

test('a chart can have a height and a scale of its own', async () => {
  const screen = await screenOf(await withPanel('[{ chart: 50 + gold, min: 50, max: 52, height: 4 }]'));
  await screen.press('11');
  expect(screen.text()).toMatch(/ 52 {7}███.*\n.*\n.*\n.* 50 ▁▁▁██████/);
});

test('a drawing keeps its shape and its signs, and gives way to its label where it does not fit', async () => {
  const rows = String.raw`[{ art: " /\\_/\\\n( *.* )\n ${'$'}{x}", label: A cat }, { text: '<${'$'}{gold}>   <>', wrap: false }]`;
  const screen = await screenOf(await withPanel(rows));
  const [ears, eyes] = [screen.find('/\\_/\\'), screen.find('( *.* )')];
  expect([ears.x - eyes.x, eyes.y - ears.y]).toEqual([1, 1]);
  expect(screen.text()).toMatch(/\$\{x\}[^]*│ <0> {3}<>/);
  expectStraightBorders(screen);
  const wide = await screenOf(await withPanel(`[{ art: ${'x'.repeat(50)}, label: A snake }]`));
  expect([wide.text().includes('A snake'), wide.text().includes('xx')]).toEqual([true, false]);
});

test('a typed answer is logged with its question', async () => {
  const screen = await screenOf(await packOf(COUNTER));
  await screen.press('3', 'Ada\r');
  expect(screen.prose()).toMatch(/Your name\?.* › Ada.* Signed: Ada/);
});

test('the ending screen says what the score is', async () => {
  const keys = "title: A miser's end, score_label: Savings, score_text: '${money(gold)}', ";
  const screen = await screenOf(await packOf(COUNTER.replace('score: gold, ', (score) => score + keys)));
  await screen.press('14');
  expect(screen.prose()).toContain("You win! A miser's end Savings $1 Turns 2");
});

test.each([80, 40])('a long score and title are wrapped and never cut, at %i columns', async (cols) => {
  const [title, score] = ['Victory over Mr Skerritt, Official Receiver', '155, with 55 for style and 9 for luck'];
  const yaml = COUNTER.replace('score: gold, ', (old) => `${old}title: '${title}', score_text: '${score}', `);
  const screen = await screenOf(await packOf(yaml), { cols, rows: 30 });
  await screen.press('4');
  expect(screen.prose()).toContain(`${title} Score ${score}`);
});
