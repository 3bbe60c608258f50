import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { expectStraightBorders, screenOf, type Screen } from './harness';

const PACK = `
  markup: true
  variables: { n: 0 }
  theme: { colors: { good: blue } }
  panels:
    side:
      title: A *side*
      rows:
        - A [row]{red}
        - { gauge: n, label: '*Life*' }
        - { label: Inn, columns: { price: '[six]{good}' } }
  scenes:
    hall:
      text: Plain **bold [${'long '.repeat(20)}finish]{good}** *slanted* after.
      question: Well, *friend*?
      choices:
        go: { label: Go *onward*, goto: bet }
        stay: { label: 'Stay [put]{red}', again: true }
        never: { label: Never, enabled: n > 0, reason: '[Shut]{bad}', again: true }
    bet:
      ask: { into: n, accept: answer == 1, reason: '*Wrong* one.', again: true }`;

function lookOf(screen: Screen, text: string): string {
  const { x, y } = screen.find(text);
  const cell = screen.emulator.cell(x, y);
  return [cell.isBold() && 'bold', cell.isItalic() && 'italic', cell.isFgPalette() && cell.getFgColor()]
    .filter(Boolean)
    .join(' ');
}

test('the story, the prompt and the panels show their styles, also across lines', async () => {
  const screen = await screenOf(await packOf(PACK));
  const looks = (...texts: string[]) => texts.map((text) => lookOf(screen, text));
  expect(looks('Plain', 'bold', 'finish', 'slanted', 'after')).toEqual(['', 'bold', 'bold 4', 'italic', '']);
  expect(looks('friend', 'onward', 'put', 'Shut')).toEqual(['bold italic 6', 'bold italic 6', '1', '1']);
  expect(looks('side', 'row', 'Life', 'six')).toEqual(['bold italic 6', '1', 'italic', '4']);
  expectStraightBorders(screen);
  await screen.press('1', '2\r');
  expect(looks('Wrong', 'onward', 'finish')).toEqual(['bold italic 1', 'italic 6', 'bold 8']);
});
