import { Game } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, DONE, packOf, someAnswer } from '../../support/packs';

function objectsIn(value: unknown): object[] {
  return typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

test.each(['zoo', 'boss', 'honey'])('a view of %s is plain data of its own', async (id) => {
  const game = Game.start(await bundled(id), { seed: 3 });
  const views = [game.view()];
  const copies = [JSON.stringify(game.view())];
  for (let turn = 0; turn < 25 && game.view().prompt; turn++) {
    views.push(game.answer(someAnswer(game.view(), turn)));
    copies.push(JSON.stringify(game.view()));
  }
  expect(views.map((view) => JSON.stringify(view))).toEqual(copies);
  expect(views).toStrictEqual(copies.map((copy) => JSON.parse(copy)));
  const parts = views.flatMap((view) => objectsIn([view.text, view.variables, view.entries, view.groups, view.prompt]));
  expect(new Set(parts).size).toBe(parts.length);
});

test('text around a number loses its control characters and last line breaks', async () => {
  const pack = await packOf(
    `variables: { n: 2 }\nscenes:\n  hall:\n    do: [say: "a\\e\${n}", say: "b\\n\${n}\\n\\n"]\n    end: done\n${DONE}`,
  );
  expect(Game.start(pack).view().text).toEqual(['a2', 'b\n2', 'Done.']);
});

test('undo goes back less far while the state is large, and as far as ever once it is small', async () => {
  const choices = `{ grow: { label: a, do: 'bag = 1..50000', again: true }, drop: { label: b, do: 'bag = []', again: true }, stop: { label: c, end: done } }`;
  const game = Game.start(await packOf(`variables: { bag: [1] }\nscenes:\n  hall:\n    choices: ${choices}\n${DONE}`));
  const depthAfter = (answer: string, times: number): number => {
    for (let turn = 0; turn < times; turn++) game.answer(answer);
    let depth = 0;
    while (game.undo()) depth++;
    return depth;
  };
  expect([depthAfter('grow', 12), depthAfter('grow', 12), depthAfter('drop', 120)]).toEqual([10, 10, 100]);
});
