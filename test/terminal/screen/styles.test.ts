import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { PORCH, staged } from '../../support/stage';
import { expectStraightBorders, KEYS, menuOf, screenOf, type Screen } from './harness';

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

test('the stage: a speaker in colour, pauses, panels to open, and what the theme hides', async () => {
  const pack = await packOf(staged(`${PORCH}\n  theme: { hide: [turns, numbers, verdict, scores] }`));
  const screen = await menuOf([pack]);
  await screen.press('1', '4');
  expect(screen.prose()).toContain('Credits By nobody');
  await screen.press(KEYS.enter, '1');
  expect(screen.prose()).toMatch(/\[Picture: A hall\] \[Music: Rain\] \(o o\) Wren: Come in\. ▸ Read on/);
  const { x, y } = screen.find('Wren:');
  expect(screen.emulator.cell(x, y).getFgColor()).toBe(3);
  expect(screen.prose()).not.toMatch(/door|turn 0/);
  await screen.press(' ');
  expect(screen.prose()).toContain('[Sound: A knock] The door is open. See us (https://example.org). ▸ Go in Leave');
  await screen.press('\t');
  expect(screen.prose()).toContain('Journal A wet glove');
  await screen.press(KEYS.enter, '2');
  expect(screen.prose()).not.toContain('Done.');
  await screen.press(KEYS.enter);
  expect(screen.prose()).toMatch(/The end\..*Done\./);
  expect(screen.prose()).not.toMatch(/You win|Turns|best/);
});
