const ENDS = 'endings:\n  won: { result: win, text: Won. }\n  lost: { result: lose, text: Lost. }\n';
const SUSPECTS = ['cook', 'maid', 'vicar', 'colonel'];

/** Games with secrets whose odds can be worked out by hand. */
export const secrets = {
  /** Each try halves what is left, so 2^tries - 1 numbers can be found. */
  guessing: (most: number, tries: number) => `
    variables: { secret: 0, guess: 0, tries: ${tries} }
    scenes:
      hall: { do: ["secret = random(1, ${most})"], goto: try }
      try:
        ask:
          into: guess
          integer: true
          min: 1
          max: ${most}
          do:
            - { if: guess == secret, then: [{ end: won }] }
            - { if: guess < secret, then: [{ say: Higher. }], else: [{ say: Lower. }] }
            - tries -= 1
            - { if: tries == 0, then: [{ end: lost }] }
          goto: try`,

  /** Each witness names the culprit three times in four. `noise` is a step at the start. */
  witnesses: (count: number, noise = '') => `
    variables: { culprit: 0, asked: 0, crowd: 0 }
    scenes:
      hall: { do: ["culprit = random(1, 2)", ${noise}], goto: street }
      street:
        choices:
          ask:
            label: Ask a witness
            when: asked < ${count} and crowd >= 0
            do:
              - asked += 1
              - let named = culprit if chance(0.75) else 3 - culprit
              - say: Witness \${asked} says that it was number \${named}.
            again: true
          accuse: { for: n in 1..2, label: "Accuse \${n}", do: [{ if: n == culprit, then: [{ end: won }] }], end: lost }`,

  /** A ledge with a wall at 1 and a drop past its end, and a door that is one step before the drop. */
  dark: (length: number, steps: number) => `
    variables: { at: { start: 1, min: 1 }, steps: ${steps} }
    scenes:
      hall: { do: ["at = random(1, ${length})"], goto: ledge }
      ledge:
        text: It is dark.
        do: [{ if: at > ${length}, then: [{ end: lost }] }]
        choices:
          go: { for: "way in [-1, 1]", when: steps > 0, label: "Go \${way}", do: [at += way, steps -= 1], goto: ledge }
          door: { label: Open the door, do: [{ if: at == ${length - 1}, then: [{ end: won }] }], end: lost }`,

  /** A ship of two cells in a row, which must be hit in both. */
  ship: (cells: number, shots: number) => `
    variables: { bow: 0, hits: 0, shots: ${shots} }
    scenes:
      hall: { do: ["bow = random(1, ${cells - 1})"], goto: sea }
      sea:
        choices:
          fire:
            for: cell in 1..${cells}
            once: true
            label: Fire at \${cell}
            do:
              - shots -= 1
              - { if: "cell in [bow, bow + 1]", then: [hits += 1, { say: Hit. }], else: [{ say: Miss. }] }
              - { if: hits == 2, then: [{ end: won }] }
              - { if: shots == 0, then: [{ end: lost }] }
            again: true`,

  /** A map with a chest hidden on any free cell, and a few steps to find it in. */
  chest: (steps: number) => `
    plugins: [grid]
    variables: { steps: ${steps} }
    pieces:
      wall: { symbol: '#', blocks: true }
      chest: { symbol: c, hidden: true, meet: { end: won } }
    maps: { cellar: { name: Cellar, layout: "#####\\n#...#\\n#.@.#\\n#...#\\n#####" } }
    scenes:
      hall:
        do: [{ enter: maps.cellar }, { place_piece: chest }]
        walk: { after: [steps -= 1, { if: steps == 0, then: [{ end: lost }] }] }`,

  /** Higher or lower, with a deck that is shuffled beforehand or picked from card by card. */
  cards: (size: number, calls: number, isShuffled: boolean, next = isShuffled ? 'first' : 'pick') => `
    variables: { deck: { list: number }, card: 0, right: 0 }
    scenes:
      hall: { do: ["deck = ${isShuffled ? 'shuffle' : ''}(1..${size})", card = ${next}(deck), deck -= card], goto: guess }
      guess:
        text: The card is a \${card}.
        choices:
          call:
            for: way in ['Higher', 'Lower']
            label: \${way}
            do:
              - let drawn = ${next}(deck)
              - deck -= drawn
              - { if: (drawn > card) != (way == 'Higher'), then: [{ end: lost }] }
              - card = drawn
              - right += 1
              - { if: right == ${calls}, then: [{ end: won }] }
            goto: guess`,

  /** A lock that refuses every number but its own, and a door that then asks for that number again. */
  refusals: () => `
    variables: { code: 0, n: 0 }
    scenes:
      hall: { do: ["code = random(1, 5)"], ask: { into: n, integer: true, min: 1, max: 5, accept: answer == code, goto: door } }
      door: { choices: { dial: { for: d in 1..5, label: "\${d}", do: [{ if: d == code, then: [{ end: won }] }], end: lost } } }`,

  /** Thirty scenes round a hall. Two of ten clues each halve the four suspects, unless the second is spoilt. */
  mystery(isSpoilt: boolean, visits = 6): string {
    const remark = (room: number): string =>
      room === 3
        ? "{ if: \"murderer in [suspects.cook, suspects.maid]\", then: [{ say: 'Flour, ${they} notes.' }], else: [{ say: 'Wax, ${they} notes.' }] }"
        : room === 7 && !isSpoilt
          ? "{ if: \"murderer in [suspects.cook, suspects.vicar]\", then: [{ say: '${speaker} saw a tall one.' }], else: [{ say: '${speaker} saw a short one.' }] }"
          : "{ say: '${speaker} shrugs.' }";
    const rooms = Array.from({ length: 10 }, (_, room) => room);
    const scenes = rooms.map(
      (room) => `
  door${room}: { text: 'Door ${room}.', choices: { in: { label: Go in, goto: room${room} }, back: { label: Back, goto: foyer } } }
  room${room}:
    text: Room ${room}, where \${they} looks round.
    choices:
      talk: { for: s in suspects, label: 'Talk to \${s}', do: [speaker = s, { message: chat }], again: true }
      search: { label: Search, when: "hours > 0 and ${room} not in clues", goto: find${room} }
      back: { label: Back, goto: foyer }
  find${room}: { do: [clues += ${room}, hours -= 1, ${remark(room)}], goto: room${room} }`,
    );
    return `variables:
  murderer: { of: suspects }
  speaker: { of: suspects }
  they: they
  clues: { list: number }
  hours: ${visits}
kinds: { suspects: { fields: { name: { type: string } } } }
suspects: { ${SUSPECTS.map((id) => `${id}: { name: the ${id} }`).join(', ')} }
messages: { chat: ['\${speaker} sighs.', '\${speaker} talks of the weather.'] }
panels: { notes: { title: Notebook, rows: ['Searched: \${clues}', 'With \${speaker}'] } }
${ENDS}scenes:
  hall:
    do: [murderer = pick(suspects)]
    choices: { be: { for: "p in ['he', 'she', 'they']", label: '\${p}', do: [they = p], goto: foyer } }
  foyer:
    choices:
      ${rooms.map((room) => `to${room}: { label: Door ${room}, goto: door${room} }`).join('\n      ')}
      accuse:
        for: s in suspects
        when: count(clues) >= 2
        label: Accuse \${s}
        do: [{ if: s == murderer, then: [{ end: won }] }]
        end: lost${scenes.join('')}`;
  },
};
