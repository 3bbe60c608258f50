export const MINE = `
  variables: { gold: 0, name: nobody }
  panels:
    purse:
      title: Purse
      rows:
        - { label: Gold, gauge: gold, max: 5 }
  scenes:
    hall:
      text: You stand in the mine.
      question: What now?
      choices:
        dig: { label: Dig, do: [gold += 1, say: 'You have \${gold} coins.'], again: true }
        buy: { label: Buy a lamp, enabled: gold >= 5, reason: It costs five., again: true }
        sign: { label: Sign the book, goto: book }
        slip: { label: Slip, do: [gold = 1 / (gold - gold)], again: true }
        leave: { label: Leave, end: done }
    book:
      question: Your name?
      ask: { into: name, max: 60, text: 'Hello, \${name}.', goto: hall }
  endings:
    done: { result: win, score: gold, text: Daylight. }`;

const LONG = 'The steps go down a long way, and each is wetter than the last. '.repeat(5).trim();
const WALL = '#'.repeat(80);
const FLOOR = `#${'.'.repeat(78)}#`;
/** 80 by 60. The player is at 4, 4 with a rat to the east, a locked door to the south, and the exit far away. */
const ROWS = [
  WALL,
  FLOOR,
  FLOOR,
  FLOOR,
  `#...@r${FLOOR.slice(6)}`,
  FLOOR,
  `#...D${FLOOR.slice(5)}`,
  ...Array(51).fill(FLOOR),
  `${FLOOR.slice(0, 77)}kX#`,
  WALL,
];

/** Every kind of screen in turn: a story, a typed answer, a walk, a fight on the map, and an ending. */
export const CELLAR = `
  plugins: [grid]
  variables: { name: nobody, life: 9, foe: 0, stings: 0 }
  panels:
    you:
      title: You
      rows:
        - { label: Life, gauge: life, max: 9 }
        - 'Stings: \${stings} of 3'
        - A lamp, a rope and a bent key
    rat:
      title: The rat
      when: foe > 0
      rows: [{ label: Life, gauge: foe, max: 4 }]
    books:
      title: Books
      rows: [{ label: Bites, columns: { given: '\${4 - foe}', taken: '\${stings}' } }]
  pieces:
    wall: { symbol: '#', blocks: true }
    door: { symbol: D, blocks: true, reason: The door is locked. }
    key: { symbol: k, landmark: true, color: yellow }
    exit: { symbol: X, landmark: true, meet: { end: out } }
    rat: { symbol: r, meet: { do: [foe = 4], goto: fight } }
  maps:
    cellar: { name: The cellar under the mill, layout: "${ROWS.join('\\n')}" }
  scenes:
    hall:
      text: ${LONG}
      question: What will you take down with you?
      choices:
        lamp: { label: 'The lamp, which has oil for an hour', goto: book }
        sword: { label: The sword, enabled: life > 9, reason: It is too heavy., goto: book }
        ${['rope', 'bread', 'chalk', 'bell', 'cat'].map((id) => `${id}: { label: The ${id}, goto: book }`).join('\n        ')}
    book:
      text: ${LONG}
      question: What name do you sign?
      ask: { into: name, max: 20, do: [enter: maps.cellar], goto: roam }
    roam:
      text: It is dark, and something squeaks.
      walk:
    fight:
      text: The rat bares its teeth.
      choices:
        strike: { label: Strike, text: It bites back., do: [foe -= 1, stings += 1], again: true }
        flee: { label: Run for the stairs, end: out }
  endings:
    out: { result: win, title: Out of the cellar, score: life, text: '${LONG}' }`;

/** In turn: a long text whose choices are all links, a pause, a long list of impossible choices, and a number. */
export const MARKET = `
  plugins: [stage]
  markup: true
  variables: { n: 0 }
  panels:
    bank: { title: Bank, rows: [{ label: Coins, chart: -9300 - n }] }
  scenes:
    hall:
      text: ${LONG} ${LONG} ${LONG} There is a [door](door).
      choices:
        door: { label: Go in, do: [say: It sticks., pause: true], goto: shop }
    shop:
      text: ${LONG}
      question: What will you buy?
      choices:
        buy: { for: i in 1..9, label: 'Thing \${i}', enabled: i > 8, reason: It is too dear., goto: till }
    till:
      text: The till rings.
      question: How many?
      ask: { into: n, min: 0, max: 1000000, end: done }
  endings:
    done: { result: win, text: Sold. }`;
