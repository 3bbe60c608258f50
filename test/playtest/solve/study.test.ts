import { expect, it } from 'vitest';
import { study } from '../../../packages/playtest/src/solve/solve';
import { packOf } from '../../support/packs';
import { game } from './support';

it('rates every answer in every state of a scene', async () => {
  const pack = await packOf(
    game(`
      variables: { luck: 0.25 }
      scenes:
        hall:
          choices:
            pray: { label: Pray, do: [luck = 0.75], goto: yard }
            hurry: { label: Hurry, goto: yard }
        yard:
          choices:
            jump: { label: Jump, do: [{ if: chance(luck), then: [{ end: won }] }], end: lost }
            toss: { label: Toss, do: [{ one_of: [{ end: won }, { end: lost }] }] }`),
  );
  const { prompts } = study(pack, {});
  expect([...prompts()].map(({ scene }) => scene)).toEqual(['hall', 'yard', 'yard']);
  const rated = [...prompts()]
    .slice(1)
    .map(({ variables, moves }) => [variables, moves.map((m) => `${m.answer} ${m.best}`)]);
  expect(rated).toEqual([
    [{ luck: 0.75 }, ['jump 0.75', 'toss 0.5']],
    [{}, ['toss 0.5', 'jump 0.25']],
  ]);
});
