import assert from 'node:assert/strict';
import { CLI, folderWith, interleaved, runNode } from './measure.mjs';

/** Shows these variables, so that the game hides nothing. */
const panel = (...ids) => `panels: { state: { title: State, rows: [${ids.map((id) => `'${id}: \${${id}}'`)}] } }`;

/** A walk with a prompt at each of `length` places, all in one loop: a fair one, and one that leans the wrong way. */
export const walk = (length) => `format: 1
id: walk
title: Walk
start: step
variables: { place: ${length / 2} }
${panel('place')}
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
export const square = (side) => `format: 1
id: square
title: Square
start: step
variables: { x: ${side / 2}, y: ${side / 2} }
${panel('x', 'y')}
scenes:
  step:
    choices:
      across: { label: Across, do: x += 1 if chance(0.5) else -1, again: true }
      along: { label: Along, do: y += 1 if chance(0.5) else -1, again: true }
endings:
  won: { when: x >= ${side} or y >= ${side}, result: win, text: Won. }
  lost: { when: x <= 0 or y <= 0, result: lose, text: Lost. }
`;

/** Both sides hit and heal, so every state has ten neighbours: far too many for elimination. */
const REPLY = `{ if: foe <= 0, then: { end: won } }, { if: chance(0.75), then: 'you -= random(1, 7)', else: 'foe += random(1, 3)' }`;

/** The foe replies in a scene of its own, or else within the player's answer. */
export const duel = (life, isWithin) => {
  const then = isWithin ? `, ${REPLY}], again: true` : '], goto: reply';
  return `format: 1
id: duel
title: Duel
start: turn
variables:
  you: { start: ${life}, max: ${life} }
  foe: { start: ${life}, max: ${life} }
${panel('you', 'foe')}
scenes:
  turn:
    choices:
      hit: { label: Hit, do: ['foe -= random(1, 6)'${then} }
      heal: { label: Heal, do: ['you += random(1, 4)'${then} }
  ${isWithin ? '' : `reply: { do: [${REPLY}], goto: turn }`}
endings:
  won: { result: win, text: Won. }
  lost: { when: you <= 0, result: lose, text: Lost. }
`;
};

export async function rows() {
  const solving = (text, count, player, odds = 0.5, flags = []) => {
    const folder = folderWith(text);
    return () => {
      const { seconds, stdout } = runNode([
        '--max-old-space-size=1024',
        CLI,
        'solve',
        folder,
        '--format=json',
        '--max-states=3000000',
        ...flags,
      ]);
      const solution = JSON.parse(stdout);
      assert.ok(Math.abs(solution[player].win - odds) < 1e-9 && solution.states >= count - 1);
      return seconds;
    };
  };
  const { small, large, plane, fight, within, smallSeen, fightSeen } = await interleaved(
    {
      small: solving(walk(100_000), 100_000, 'best'),
      large: solving(walk(1_000_000), 1_000_000, 'best'),
      plane: solving(square(318), 100_000, 'random'),
      fight: solving(duel(316, false), 100_000, 'best', 0.5304085036),
      within: solving(duel(316, true), 99_000, 'best', 0.5304085036),
      smallSeen: solving(walk(100_000), 100_000, 'best', 0.5, ['--sees=all']),
      fightSeen: solving(duel(316, false), 100_000, 'best', 0.5304085036, ['--sees=all']),
    },
    3,
  );
  const overLine = (work, seconds, most) => ({
    work: `\`solve\` on ${work}, over that line`,
    value: seconds / small,
    most,
    from: [
      [seconds, 's'],
      [small, 's'],
    ],
  });
  const overSeeingAll = (work, seconds, seeingAll) => ({
    work: `\`solve\` on ${work}, over the same with \`--sees all\``,
    value: seconds / seeingAll,
    most: 1.25,
    from: [
      [seconds, 's'],
      [seeingAll, 's'],
    ],
  });
  return [
    { work: '`solve` on a line of 100,000 states in one loop, in a 1 GiB heap', value: small, unit: 's', most: 5 },
    overLine('1,000,000 states in a line', large, 15),
    overLine('a square of 100,000 states', plane, 4),
    overLine('a duel of 316 life a side in which both heal', fight, 6),
    overLine('that duel with both sides rolled in one answer', within),
    overSeeingAll('the line', small, smallSeen),
    overSeeingAll('the duel', fight, fightSeen),
  ];
}
