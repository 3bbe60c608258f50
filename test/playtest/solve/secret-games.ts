import fc from 'fast-check';

const chanceOf = (share: number, step: unknown) => ({ if: `chance(${share})`, then: [step] });

/** Rules read `pea` and `toll`. The other variables are only shown, and some of them can give the pea away. */
const STEPS = [
  'pea = pea % 3 + 1',
  'toll += 1',
  'toll = random(0, 1)',
  'hint = pea',
  'hint = 1',
  'hint += 1',
  'hint = random(1, 2)',
  "name = 'Bo'",
  "name = pick(['Al', 'Bo'])",
  'notes += pea',
  'notes += 1',
  'notes = reverse(notes)',
  'bag += 2',
  'bag += pea',
  chanceOf(0.25, 'pea = 1'),
  chanceOf(0.5, 'hint = pea'),
  chanceOf(0.25, { say: 'A rattle.' }),
  { if: 'pea == 1', then: [{ say: 'A rattle.' }] },
  { if: 'pea == 2', then: ["name = 'Bo'"] },
  { if: 'pea == 3', then: ['hint += 1'] },
  { if: 'pea == 1', then: ['bag = [1, 2]'], else: ['bag = [2, 1]'] },
  { if: 'pea == 2', then: [{ say: '${name} nods.' }], else: [{ say: 'Al nods.' }] },
  { if: 'pea == 1', then: [{ message: 'noise' }], else: [{ message: 'quiet' }] },
  { if: 'pea == 3', then: [{ message: 'round' }] },
  { if: 'pea == 3', then: [{ message: 'round' }], else: [{ say: 'Tick.' }] },
  { if: 'pea == 2', then: [chanceOf(0.5, { end: 'lost' })] },
  { if: 'hint == 1', then: [{ say: 'A rattle.' }] },
  { message: 'round' },
  { message: 'telling' },
  { say: 'Hint ${hint}.' },
  { say: '${name} nods.' },
  { say: 'Notes: ${notes}.' },
  { say: 'Bag: ${bag}.' },
  { say: '${(pea + hint) % 2}' },
  { for: 'n in 1..2', do: [{ if: 'chance(pea / 4)', then: [{ say: 'Tick.' }] }] },
];
const TEXTS = ['Go', 'Go', 'Go', 'Hint ${hint}', '${name}', '${bag}', '${count(notes)}', '${toll}', '${pea > 1}'];
const CONDITIONS = [true, true, true, true, 'pea != 2', 'toll == 0', '2 in bag', '3 not in bag'];

const steps = fc.array(fc.constantFrom<unknown>(...STEPS), { maxLength: 2 });
const text = fc.constantFrom(...TEXTS);
const condition = fc.constantFrom(...CONDITIONS);
const room = fc.record({ first: steps, left: steps, right: steps, label: text, when: condition, enabled: condition });
const row = fc.constantFrom<unknown>(
  ...TEXTS,
  { when: 'hint == 2', text: 'Warm' },
  { when: "name == 'Bo'", text: 'Warm' },
  { gauge: 'hint', max: 3 },
);

/** Two rooms with a choice each, and then a guess at a pea that was hidden at the start. */
export const secretGames = fc.record({ rooms: fc.tuple(room, room), last: steps, row });
type SecretGame = typeof secretGames extends fc.Arbitrary<infer Game> ? Game : never;

/** `rolls` adds steps to the scenes, from the deal on. They may roll a `twist`, which moves the pea on at the end. */
export function yamlOf({ rooms, last, row }: SecretGame, rolls: unknown[][] = []): string {
  const scenes = rooms.map(({ first, left, right, label, when, enabled }, index) => {
    const goto = `room${index + 1}`;
    const choices = { left: { label, when, enabled, do: left, goto }, right: { label: 'Go', do: right, goto } };
    return [`room${index}`, { do: [...(rolls[index + 1] ?? []), ...first], choices }];
  });
  const guess = [...(rolls[3] ?? []), { if: '(pea + twist) % 3 + 1 == n and toll < 2', then: [{ end: 'won' }] }];
  const sections = {
    variables: { pea: 0, toll: 0, twist: 0, hint: 0, name: 'Al', notes: { list: 'number' }, bag: { list: 'number' } },
    messages: {
      noise: ['A rattle.', 'Tick.', 'Tick.'],
      quiet: ['Tick.', 'A rattle.'],
      round: { cycle: ['Tick.', 'A rattle.'] },
      telling: ['Tick.', 'Hint ${pea}.'],
    },
    panels: { table: { title: 'Table', rows: [row] } },
    scenes: {
      hall: { do: ['pea = random(1, 3)', ...(rolls[0] ?? [])], goto: 'room0' },
      ...Object.fromEntries(scenes),
      room2: { do: last, choices: { cup: { for: 'n in 1..3', label: 'Cup ${n}', do: guess, end: 'lost' } } },
    },
  };
  return Object.entries(sections)
    .map(([key, section]) => `${key}: ${JSON.stringify(section)}\n`)
    .join('');
}
