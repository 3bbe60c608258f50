import type { Words } from '@turnwright/engine/model/words/index';
import { createInterface } from 'node:readline';
import { printable } from './printable';

/** Asks on the terminal whether to go on with a game. Undefined if the input ends first. */
export async function offerToContinue(
  { path, turns }: { path: string; turns: number },
  words: Words,
): Promise<boolean | undefined> {
  const question = `${words('fileHoldsGame', { file: path, n: turns })}\n  1. ${words('continue')}\n  2. ${words('newGameWithBackup')}`;
  const ask = (): boolean => process.stderr.write(`${printable(question)}\n> `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    ask();
    for await (const line of lines) {
      if (/^\s*(1|y|yes|c|continue)?\s*$/i.test(line)) return true;
      if (/^\s*(2|n|no|new)\s*$/i.test(line)) return false;
      if (/^\s*q\s*$/i.test(line)) break;
      ask();
    }
    return undefined;
  } finally {
    lines.close();
  }
}
