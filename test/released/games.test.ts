import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, loadPack, type Pack, type Source, type View } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { diskSource } from '../../packages/cli/src/host/disk-source';
import { jsonLines, ROOT } from '../support/cli';

const RELEASE = join(ROOT, 'test/fixtures/release-1');
const GAMES = readdirSync(join(RELEASE, 'games'));
const IDS = readdirSync(join(RELEASE, 'content'));

async function loadAll(find: Source['find']): Promise<Record<string, Pack>> {
  const loaded = await Promise.all(IDS.map((id) => loadPack(id, { source: { ...diskSource, find } })));
  expect(loaded.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  return Object.fromEntries(loaded.map(({ pack }) => [pack!.id, pack!]));
}
const released = await loadAll((id) => join(RELEASE, 'content', id));
const today = await loadAll(diskSource.find);

/** Numbers are held to the digits that are printed, since arithmetic on decimals may be corrected. */
const asPrinted = (data: unknown) =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'number' ? Number(value.toPrecision(12)) : value));

/** What the rules and the dice decide, as opposed to words and looks. */
const stateOf = ({ variables, entries, groups, prompt, ending }: View) =>
  asPrinted({ variables, entries, groups, scene: prompt?.scene, ending });

function gameIn(name: string) {
  const read = (file: string) => readFileSync(join(RELEASE, 'games', name, file), 'utf8');
  const recording = JSON.parse(read('recording.json'));
  const views: View[] = jsonLines(read('transcript.jsonl'));
  return { id: recording.launch.pack as string, recording, views, save: JSON.parse(read('save.json')) };
}

const viewsOf = (game: Game, answers: string[]) => [game.view(), ...answers.map((answer) => game.answer(answer))];

describe.each(GAMES)('the released game %s', (name) => {
  const { id, recording, views, save } = gameIn(name);
  const rest = recording.answers.slice(save.turns);

  test('shows the same on its own pack', () => {
    expect(released[id]!.hash).toBe(recording.hash);
    const game = Game.begin(released[id]!, recording);
    expect(asPrinted(viewsOf(game, recording.answers))).toMatchObject(asPrinted(views));
  });

  test('goes on from its save on its own pack', () => {
    const game = Game.restore(released[id]!, save);
    expect(game.warnings).toEqual([]);
    expect(asPrinted(viewsOf(game, rest))).toMatchObject(asPrinted(views.slice(save.turns)));
  });

  test("replays to the same states on today's pack", () => {
    const game = Game.begin(today[id]!, recording);
    expect(viewsOf(game, recording.answers).map(stateOf)).toMatchObject(views.map(stateOf));
  });

  test("goes on from its save on today's pack", () => {
    const game = Game.restore(today[id]!, save);
    expect(game.warnings).toEqual([]);
    expect(viewsOf(game, rest).map(stateOf)).toMatchObject(views.slice(save.turns).map(stateOf));
  });
});

test("the released mod plays the same on today's zoo", async () => {
  const { pack, diagnostics } = await loadPack(join(RELEASE, 'content/zoo-safari'));
  expect(diagnostics).toEqual([]);
  const { recording, views } = gameIn('zoo-safari-1');
  expect(viewsOf(Game.begin(pack!, recording), recording.answers).map(stateOf)).toMatchObject(views.map(stateOf));
});
