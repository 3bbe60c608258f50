import { expect } from 'vitest';
import { Game, loadPack, memorySource, type LoadOptions, type Pack, type StartOptions, type View } from 'turnwright';

export const HEADER = 'format: 1\nid: case\ntitle: Case\nstart: hall\n';
export const DONE = 'endings:\n  done: { result: win, text: Done. }\n';

type Files = Record<string, string | Uint8Array>;

/** Takes off the indentation that all lines share, so that YAML can be written inside a test. */
export function dedent(text: string): string {
  const lines = text.replace(/^\n/, '').trimEnd().split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/[^ ]/)));
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}

/** Loads files held in memory. One text is a pack.yaml, which gets a header that starts at `hall` if it has none. */
export function load(content: string | Files, options: LoadOptions = {}, reference = '.') {
  const text = typeof content === 'string' ? dedent(content) : '';
  const files = typeof content === 'string' ? { 'pack.yaml': /^format:/m.test(text) ? text : text + HEADER } : content;
  return loadPack(reference, { source: memorySource(files), ...options });
}

/** A pack that must have no errors. */
export async function packOf(content: string | Files, options?: LoadOptions, reference?: string): Promise<Pack> {
  const { pack, diagnostics } = await load(content, options, reference);
  expect(diagnostics.filter(({ severity }) => severity === 'error').map((d) => `${d.line}: ${d.message}`)).toEqual([]);
  return pack!;
}

export async function bundled(id: string, options?: LoadOptions): Promise<Pack> {
  const { pack, diagnostics } = await loadPack(id, options);
  expect(diagnostics).toEqual([]);
  return pack!;
}

/** Gives answers that must all be accepted. `text` is all that was shown. */
export function play(pack: Pack, answers: string[] = [], options: StartOptions = {}) {
  const game = Game.start(pack, { seed: 1, ...options });
  const text = [...game.view().text];
  for (const answer of answers) {
    const view = game.answer(answer);
    expect(view.error, `the answer "${answer}"`).toBeUndefined();
    text.push(...view.text);
  }
  return { game, text, view: game.view() };
}

/** A valid answer to a view's prompt, picked by a number that is not negative. */
export function someAnswer({ prompt }: View, roll: number): string {
  const { choices, type, min, max } = prompt!;
  const enabled = choices?.filter((choice) => choice.enabled);
  if (enabled) return enabled[roll % enabled.length]!.id;
  if (type === 'text') return `N${roll}`.padEnd(min ?? 0, 'n').slice(0, max);
  const low = Math.ceil(min ?? Math.min(0, max ?? 0));
  return String(low + (roll % (Math.floor(max ?? low + 100) - low + 1)));
}

export const savedJson = (game: Game) => JSON.parse(JSON.stringify(game.save()));

/** As `play`, and holds that it changes nothing to load a save before each answer, and to undo and repeat that answer. */
export function playSaving(pack: Pack, answers: string[], options: StartOptions = {}) {
  const played = play(pack, answers, options);
  let game = Game.start(pack, { seed: 1, ...options });
  const text = [...game.view().text];
  for (const answer of answers) {
    const loaded = Game.restore(pack, savedJson(game));
    expect([loaded.view(), loaded.warnings]).toEqual([game.view(), []]);
    loaded.answer(answer);
    expect(loaded.undo()).toEqual(game.view());
    text.push(...loaded.answer(answer).text);
    game = loaded;
  }
  expect([text, game.save()]).toEqual([played.text, played.game.save()]);
  return played;
}
