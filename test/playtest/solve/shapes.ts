/** Games of about `size` states, one for each shape that the solver treats in its own way. */
export const shapes = {
  chain: (size: number) => `
    variables: { n: 0 }
    scenes:
      hall:
        do: [{ if: n >= ${size}, then: [{ end: won }] }]
        choices:
          walk: { label: Walk, do: [n += 1, { if: chance(${1 / size}), then: [{ end: lost }] }], goto: hall }
          run: { label: Run, do: [n += 1, { if: chance(${2 / size}), then: [{ end: lost }] }], goto: hall }`,

  wide: (size: number, side = Math.round(Math.sqrt(size))) => `
    variables: { x: 0, y: 0 }
    scenes:
      hall:
        do: [{ if: x >= ${side}, then: [{ end: won }] }, { if: y >= ${side}, then: [{ end: lost }] }]
        choices:
          small: { label: Small, do: [{ one_of: [{ do: [x += 1] }, { do: [y += 1] }] }], goto: hall }
          large: { label: Large, do: ["x += random(1, 3)", "y += random(1, 3)"], goto: hall }`,

  ring: (size: number) => `
    variables: { n: 0 }
    scenes:
      hall:
        do:
          - if: n >= ${size}
            then: [n -= ${size}, { one_of: [{ end: won }, { end: lost, weight: 2 }, { weight: 100 }] }]
        choices:
          step: { label: Step, do: [n += 1], goto: hall }
          roll: { label: Roll, do: ["n += random(1, 3)", { if: chance(0.0000001), then: [{ end: won }] }], goto: hall }`,

  /** A fair walk with stakes of 1 or 2: all ways of playing are equally good. */
  walk: (size: number) => `
    variables: { n: ${Math.floor(size * 0.3)} }
    scenes:
      hall:
        do: [{ if: n <= 0, then: [{ end: lost }] }, { if: n >= ${size}, then: [{ end: won }] }]
        choices:
          bet:
            for: stake in 1..min(2, n, ${size} - n)
            label: Bet
            do: [n += stake if chance(0.5) else -stake]
            goto: hall`,

  /** A fair walk that may be given up at any time for an even chance. */
  stopping: (size: number) => `
    variables: { n: ${Math.floor(size * 0.3)} }
    scenes:
      hall:
        do: [{ if: n <= 0, then: [{ end: lost }] }, { if: n >= ${size}, then: [{ end: won }] }]
        choices:
          stop: { label: Stop, do: [{ one_of: [{ end: won }, { end: lost }] }] }
          bet: { label: Bet, do: [n += 1 if chance(0.5) else -1], goto: hall }`,

  /** A fair walk with a side room at every step, in which play can stay for ever. */
  rooms: (size: number) => `
    variables: { n: ${Math.floor(size * 0.15)} }
    scenes:
      hall:
        do: [{ if: n <= 0, then: [{ end: lost }] }, { if: n >= ${size / 2}, then: [{ end: won }] }]
        choices:
          look: { label: Look, goto: room }
          bet: { label: Bet, do: [n += 1 if chance(0.5) else -1], goto: hall }
      room:
        choices:
          back: { label: Back, do: [{ if: chance(0.5), then: [{ again: true }] }], goto: hall }`,

  /** A walk on a square, fair along the axis that decides the game. */
  plane: (size: number, side = Math.round(Math.sqrt(size))) => `
    variables: { x: ${Math.floor(side * 0.3)}, y: { start: 0, min: 0, max: ${side} } }
    scenes:
      hall:
        do: [{ if: x <= 0, then: [{ end: lost }] }, { if: x >= ${side}, then: [{ end: won }] }]
        choices:
          drift:
            label: Drift
            do: [{ one_of: [{ do: [x += 1] }, { do: [x -= 1] }, { do: [y += 1] }, { do: [y -= 1] }] }]
            goto: hall`,

  /** Both sides hit and heal, so each state has many neighbours, and play drifts towards an end. */
  duel: (life: number, foeLife: number) => `
    variables: { you: { start: ${life}, max: ${life} }, foe: { start: ${foeLife}, max: ${foeLife} } }
    scenes:
      hall:
        do: [{ if: you <= 0, then: [{ end: lost }] }]
        choices:
          hit: { label: Hit, do: ["foe -= random(1, 6)"], goto: reply }
          heal: { label: Heal, do: ["you += random(1, 4)"], goto: reply }
      reply:
        do:
          - { if: foe <= 0, then: [{ end: won }] }
          - { if: chance(0.75), then: ["you -= random(1, 7)"], else: ["foe += random(1, 3)"] }
        goto: hall`,

  /** Every state is a few steps from every other, and the ways out are rare. Each state is entered alike. */
  tangle: (size: number) => `
    variables: { n: 1 }
    scenes:
      hall:
        choices:
          jump:
            label: Jump
            do:
              - if: n == 0 and chance(0.0000001)
                then: [{ one_of: [{ end: won }, { end: lost, weight: 3 }] }]
              - n = (n * pick([3, 7, 11, 13]) + random(0, 1)) % ${size}
            again: true`,

  /** The same with a choice of jumps, and with two ways out that differ. */
  maze: (size: number) => `
    variables: { n: 1 }
    scenes:
      hall:
        choices:
          jump:
            for: k in [3, 7]
            label: Jump
            do:
              - if: chance(0.02)
                then: [{ if: n % 10 == 0, then: [{ end: won }], else: [{ end: lost }] }]
              - n = (n * k + random(0, 2)) % ${size + 1}
            again: true`,
};
