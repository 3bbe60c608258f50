const SPECIES = [
  { babies: 1, food: 50, payoff: 2000 },
  { babies: 5, food: 10, payoff: 100 },
  { babies: 10, food: 5, payoff: 5 },
];

export const opening = () => ({ bank: 77800, day: 0, zoo: [0, 0, 1, 1, 2, 2].map((type) => ({ type, age: 1 })) });

/** The rules of zoo-month.yaml. Its events are drawn in order of id: birth, boom, quiet, sickness. */
export function playDay(state, dice) {
  const { zoo } = state;
  let change = 0;
  state.day++;
  for (const animal of zoo) {
    animal.age++;
    change -= SPECIES[animal.type].food;
  }
  const event = Math.floor(dice.fraction() * 4);
  if (event === 0) {
    const parents = [0, 1, 2].filter((type) => zoo.some((animal) => animal.type === type && animal.age >= 3));
    const type = parents[dice.int(parents.length)];
    for (let born = 0; born < (SPECIES[type]?.babies ?? 0); born++) zoo.push({ type, age: 0 });
  } else if (event === 1) change += (250 + dice.int(251)) * zoo.filter((animal) => animal.type === 0).length;
  else if (event === 3) zoo.splice(dice.int(zoo.length), 1);
  for (const animal of zoo) change += SPECIES[animal.type].payoff;
  state.bank += change;
  return state;
}

export function playByHand(dice) {
  const state = opening();
  while (state.day < 30) playDay(state, dice);
  return state;
}
