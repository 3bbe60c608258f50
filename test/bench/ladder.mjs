import { Compiler } from 'inkjs/full';
import assert from 'node:assert/strict';
import { Game, simulate } from '../../dist/index.js';
import { diceOf, quickDice } from './dice.mjs';
import { interleaved, packFrom, turnsPerSecond } from './measure.mjs';
import { ladderInk, ladderYaml } from './stories.mjs';

const SCENES = 50;

function playInk(story, pick) {
  story.ResetState();
  let text = story.ContinueMaximally();
  let turns = 0;
  for (; story.currentChoices.length > 0; turns++) {
    story.ChooseChoiceIndex(pick(turns));
    text += story.ContinueMaximally();
  }
  return { turns, text, hp: story.variablesState.hp };
}

function playGame(game, pick) {
  let view = game.view();
  let text = `${view.text.join('\n')}\n`;
  while (view.prompt) {
    view = game.answer(view.prompt.choices[pick(game.turns)].id);
    text += `${view.text.join('\n')}\n`;
  }
  return { turns: game.turns, text, hp: view.variables.hp };
}

function playByHand(dice, pick) {
  let hp = 10;
  let turns = 0;
  for (; turns < SCENES && hp > 0; turns++) if (pick(turns) === 0 && dice.fraction() < 0.25) hp--;
  return { turns, hp };
}

/** With the same rolls and answers, all three must give the same game, and the two engines the same text. */
function checkAgreement(pack) {
  const story = new Compiler(ladderInk(SCENES, true)).Compile();
  let dice;
  story.BindExternalFunction('hit', () => dice.fraction() < 0.25, false);
  for (let seed = 0; seed < 200; seed++) {
    const pick = (turn) => ((seed + turn * turn) % 5 === 0 ? 1 : 0);
    const game = Game.start(pack, { seed });
    dice = diceOf(game);
    const byHand = playByHand(diceOf(game), pick);
    const ours = playGame(game, pick);
    assert.deepEqual(playInk(story, pick), ours);
    assert.deepEqual(byHand, { turns: ours.turns, hp: ours.hp });
  }
}

export async function rows() {
  const pack = await packFrom(ladderYaml(SCENES));
  checkAgreement(pack);
  const story = new Compiler(ladderInk(SCENES)).Compile();
  const pick = () => quickDice.int(2);
  const speeds = await interleaved({
    ours: () => turnsPerSecond((seed) => simulate(pack, { runs: 5000, seed }).turns),
    withText: () => turnsPerSecond((seed) => playGame(Game.start(pack, { seed }), pick).turns),
    ink: () => turnsPerSecond(() => playInk(story, pick).turns),
    byHand: () =>
      turnsPerSecond(() =>
        Array.from({ length: 1000 }).reduce((turns) => turns + playByHand(quickDice, pick).turns, 0),
      ),
  });
  const row = (work, speed) => ({
    work,
    value: speed / speeds.ink,
    from: [
      [speed, 'turns/s'],
      [speeds.ink, 'for inkjs'],
    ],
  });
  return [
    { ...row('Ladder: `simulate` against inkjs', speeds.ours), least: 260 },
    { ...row('Ladder: `Game`, with text, view and undo, against inkjs', speeds.withText), least: 30 },
    row('Ladder: a hand-written loop against inkjs', speeds.byHand),
  ];
}
