import { mergeSimulations, simulate } from 'turnwright';
import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';

test('coverage counts branches, and the entries that a game can hold', async () => {
  const pack = await packOf(`
    kinds: { foes: { fields: { hp: { type: integer, default: 1 } } }, tips: { fields: {} } }
    foes: { rat: {}, bat: {}, ogre: {} }
    tips: { duck: {} }
    variables: { met: { list: foes } }
    scenes:
      hall:
        do:
          - one_of: [{ do: 'met += foes.rat' }, { do: 'met += foes.bat' }]
          - { if: count(met) > 1, then: [met += foes.ogre], else: [{ say: One. }] }
        end: done
    endings: { done: { result: win, text: Done. } }`);
  const { branches, entries, unseen } = simulate(pack, { runs: 40 }).coverage;
  expect(branches).toMatchObject({ seen: 3, total: 4, unseen: [{ id: '(if count(met) > 1)', line: 9 }] });
  expect(entries).toMatchObject({ seen: 2, total: 3, unseen: [{ kind: 'entry', id: 'foes.ogre', line: 2 }] });
  expect(unseen).toEqual([]);
  const parts = Array.from({ length: 40 }, (_, from) => simulate(pack, { from, runs: 1 }));
  expect(parts[0]!.coverage.entries!.seen).toBe(1);
  expect(mergeSimulations(pack, parts).coverage).toMatchObject({ branches, entries });
});

test('coverage reports a recipe that can never be made', async () => {
  const pack = await packOf(`
    kinds: { recipes: { fields: { cost: { type: integer } } } }
    recipes: { tea: { cost: 1 }, gin: { cost: 2 }, panacea: { cost: 9 } }
    scenes:
      hall:
        do: [{ for: r in recipes, do: [{ say: '\${r}' }] }]
        choices: { make: { for: r in recipes, enabled: r.cost < 5, label: '\${r}', end: done } }
    endings: { done: { result: win, text: Done. } }`);
  const { entries } = simulate(pack, { runs: 40 }).coverage;
  expect(entries).toMatchObject({ seen: 2, total: 3, unseen: [{ id: 'recipes.panacea', line: 2 }] });
});
