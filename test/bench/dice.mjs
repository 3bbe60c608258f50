import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The rolls that a game is about to make, so that a peer can be given the very same ones. */
export function diceOf(game) {
  const generator = xoroshiro128plusFromState(game.save().dice.game);
  const fraction = () => ((generator.next() >>> 5) * 2 ** 26 + (generator.next() >>> 6)) / 2 ** 53;
  const int = (count) => {
    if (count <= 1) return 0;
    const outcome = Math.floor((generator.next() >>> 0) / Math.floor(2 ** 32 / count));
    return outcome < count ? outcome : int(count);
  };
  return { fraction, int };
}

/** For timing, where any quick dice will do. */
export const quickDice = { fraction: Math.random, int: (count) => Math.floor(Math.random() * count) };
