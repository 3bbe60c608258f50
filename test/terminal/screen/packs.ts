import { loadPack } from 'turnwright';
import { expect } from 'vitest';
import { folderWith } from '../../support/cli';
import { dedent, HEADER } from '../../support/packs';

export const COUNTER = dedent(`
  variables:
    gold: 0
    name: ''
  scenes:
    hall:
      text: You have \${gold} coins.
      question: What now?
      choices:
        dig: { label: Dig, do: [gold += 1], goto: hall }
        buy: { label: Buy a boat, enabled: gold >= 5, reason: A boat costs five., goto: hall }
        sign: { label: Sign the book, goto: book }
        stop: { label: Stop, end: done }
        slip: { label: Slip, do: ['gold = 1 / (gold - gold)'], goto: hall }
    book:
      question: Your name?
      ask: { into: name, min: 1, max: 60, do: [{ say: 'Signed: \${name}' }], goto: hall }
  panels:
    purse: { title: Purse, rows: [{ gauge: gold, label: Gold, max: 4 }, 'Owner \${name}'] }
  endings:
    done: { result: win, score: gold, text: You go home. }
`);

/** A pack in a folder, which a save can find again. */
export async function packOnDisk(yaml = COUNTER) {
  const { pack, diagnostics } = await loadPack(folderWith({ 'pack.yaml': HEADER + dedent(yaml) }));
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  return pack!;
}
