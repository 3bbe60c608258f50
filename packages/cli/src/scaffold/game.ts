import { fillTemplate, UsageError } from '@turnwright/engine';
import { headerOf, refuseIfPack } from './header';
import { commandFor, finish, refuseIfTaken, type Job } from './job';

const PACK = `# A pack is a folder with a pack.yaml. Every other .yaml file in the folder is part of the game too.
# A line that starts with # is a comment. Indent with spaces, never with tabs.
format: 1
id: {{id}}
title: {{title}}
version: 0.1.0
description: A small adventure.

# The scene that play begins with. The scenes are in story.yaml.
start: gate

# What the game remembers, each with the value that it starts with.
variables:
  coins:
    start: 0
    max: 20
  life:
    start: 3
    min: 0
    max: 3

# What stays on the screen beside the story. \${...} shows a value.
panels:
  you:
    title: You
    rows:
      - gauge: life
        label: Life
        max: 3
      - text: \${plural(coins, 'coin')}

# A choice ends the game with \`end\`. An ending with \`when\` comes by itself, as soon as that is true.
endings:
  home:
    result: win
    score: coins
    text: |-
      You walk home with \${plural(coins, 'coin')} and a story.
  empty_handed:
    result: neutral
    text: |-
      You go home for tea. The cave will keep.
  chased_off:
    when: life == 0
    result: lose
    text: |-
      That is one goose bite too many. You run, and your coins roll back into the cave.
`;

const STORY = `# A scene shows its \`text\`, runs the steps under \`do\`, and then offers \`choices\` or leaves by \`goto\`.
scenes:
  gate:
    text: |-
      A sign beside the cave says: TREASURE. BEWARE OF THE GOOSE.
    question: What now?
    choices:
      enter:
        label: Go in
        goto: cave
      leave:
        label: Go home
        end: empty_handed

  cave:
    text: |-
      Coins glint in the straw. The goose is asleep, more or less.
    choices:
      grab:
        label: Reach for a coin
        do:
          # One of these happens, by chance. The first is twice as likely as the second.
          - one_of:
              - weight: 2
                text: Got one!
                do:
                  - coins += 1
              - weight: 1
                text: The goose bites you.
                do:
                  - life -= 1
        # Offer the same choices once more.
        again: true
      leave:
        label: Tiptoe out
        # The choice is shown, but refused until this is true.
        enabled: coins >= 3
        reason: You came for three coins at least.
        end: home
`;

const TESTS = `# \`turnwright test\` checks these, so that a change cannot spoil the game unnoticed.
tests:
  - name: A player who chooses well wins at least half the time
    solve:
      best_win:
        min: 0.5
`;

export async function newGame(job: Job): Promise<number> {
  refuseIfPack(job);
  if (job.flags.extends !== undefined)
    throw new UsageError('A game extends nothing.', `To add to a game, run \`${commandFor(job, 'new mod')}\`.`);
  const draft = new Map([
    ['pack.yaml', fillTemplate(PACK, headerOf(job))],
    ['story.yaml', STORY],
    ['tests.yaml', TESTS],
  ]);
  refuseIfTaken(job, draft, 'Choose an empty folder.');
  return finish(job, draft, [
    `Play it:   ${commandFor(job, 'play')}`,
    `Then change story.yaml, and check it with: ${commandFor(job, 'validate')}`,
  ]);
}
