# yaml-language-server: $schema=../../schemas/boss.schema.json
format: 1
id: boss
title: Boss Fight
version: 1.0.0
description: Two doors, one sword, and something waiting. Read closely, because it will tell you how to kill it.
license: MIT
plugins: [stage]
start: doors

# A boss may set any of these, and need not set one.
variables:
  foe:
    start: Whatever is behind the door
    description: Who the player faces, as the panel shows it
  kit:
    list: text
    start: [a sword]
    description: What the player has, as the panel shows it
  flair:
    start: 0
    min: 0
    description: Points for style, which are added to a victory's score

routines:
  enter_the_room:
    do:
      - sound: sounds.door_locks
      # A boss that has no backdrop is not fought in front of the doors.
      - backdrop: false

scenes:
  doors:
    text: |-
      At the bottom of the last stair are two doors. The stair, when you look round, has gone.

      Behind one door, something is waiting to kill you. Behind the other, something is also waiting to kill you. Whatever it is, it will be vain enough to show you how it works, so pay attention.

      A win scores 100. A counter that shows some nerve adds points for style.
    do:
      - backdrop: images.two_doors
    question: Which door?
    choices:
      green:
        label: The green door
        text: The green door locks behind you.
        do:
          - enter_the_room()
        draw: bosses
      red:
        label: The red door
        text: The red door locks behind you.
        do:
          - enter_the_room()
        draw: bosses
      ledger_door:
        label: The small door marked REMATCH
        when: any(card.name in ledger_wins for card in boss_cards)
        text: It was not there last time. It has a bell for everyone that you have killed.
        question: Whose bell?
        choices:
          ring:
            for: card in boss_cards
            when: card.name in ledger_wins
            label: ${card}
            text: The small door locks behind you. It seems that death was not permanent, and has been taken personally.
            do:
              - enter_the_room()
              - ledger_rematch = card.name
            draw: bosses
          back:
            label: Nobody's, on second thoughts
            again: doors

endings:
  victory:
    result: win
    title: Victory over ${ledger_foe}
    score: 100 + flair
    score_text: ${100 + flair} (${flair} for style)
    text: Your enemy is dead and you are not. Somewhere, a door unlocks.
    do:
      - sound: sounds.victory_fanfare
      - ledger_wins = unique(ledger_wins + [ledger_foe])
  defeat:
    result: lose
    title: ${ledger_cause}
    text: You are dead. Upstairs, somebody else is starting down.
    do:
      - sound: sounds.defeat_bell
      - ledger_deaths = unique(ledger_deaths + [ledger_cause])
