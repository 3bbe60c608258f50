import assert from 'node:assert/strict';
import { CLI, folderWith, interleaved, runNode } from './measure.mjs';

/** A walk with a prompt at each of `length` places, all in one loop: a fair one, and one that leans the wrong way. */
const walk = (length) => `format: 1
id: walk
title: Walk
start: step
variables: { place: ${length / 2} }
scenes:
  step:
    choices:
      fair: { label: Fair, do: place += 1 if chance(0.5) else -1, again: true }
      leaning: { label: Leaning, do: place += 1 if chance(0.25) else -1, again: true }
endings:
  won: { when: place >= ${length}, result: win, text: Won. }
  lost: { when: place <= 0, result: lose, text: Lost. }
`;

/** A walk from the middle of a square. Its loop cannot be cut in two at a few states, which is what makes solving slow. */
const square = (side) => `format: 1
id: square
title: Square
start: step
variables: { x: ${side / 2}, y: ${side / 2} }
scenes:
  step:
    choices:
      across: { label: Across, do: x += 1 if chance(0.5) else -1, again: true }
      along: { label: Along, do: y += 1 if chance(0.5) else -1, again: true }
endings:
  won: { when: x >= ${side} or y >= ${side}, result: win, text: Won. }
  lost: { when: x <= 0 or y <= 0, result: lose, text: Lost. }
`;

export async function rows() {
  const solving = (text, count, evenPlay) => {
    const folder = folderWith(text);
    return () => {
      const { seconds, stdout } = runNode([
        '--max-old-space-size=1024',
        CLI,
        'solve',
        folder,
        '--format=json',
        '--max-states=3000000',
      ]);
      const solution = JSON.parse(stdout);
      assert.ok(Math.abs(solution[evenPlay].win - 0.5) < 1e-9 && solution.states >= count - 1);
      return seconds;
    };
  };
  const { small, large, plane } = await interleaved(
    {
      small: solving(walk(100_000), 100_000, 'best'),
      large: solving(walk(1_000_000), 1_000_000, 'best'),
      plane: solving(square(318), 100_000, 'random'),
    },
    3,
  );
  return [
    { work: '`solve` on 100,000 states in one loop, in a 1 GiB heap', value: small, unit: 's', most: 5 },
    {
      work: '`solve`: the time for 1,000,000 states over that for 100,000',
      value: large / small,
      most: 15,
      from: [
        [large, 's'],
        [small, 's'],
      ],
    },
    { work: '`solve` on 100,000 states that form a square', value: plane, unit: 's' },
  ];
}
