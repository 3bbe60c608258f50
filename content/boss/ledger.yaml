# yaml-language-server: $schema=../../schemas/boss.schema.json
# What is remembered from game to game. The names start with `ledger_` to keep clear of those that mods have.
kinds:
  boss_cards:
    description: A boss's portrait and deaths. A boss plays properly without a card.
    fields:
      name:
        type: string
        description: The boss's name, as its fight puts it in `foe`
        examples: [The Goose]
      picture:
        of: images
        default: stranger
        description: Its portrait. For the terminal, give that image `art` of up to 20 columns by 7 rows
      portrait:
        type: string
        default: ""
        description: A drawing in letters, in place of a picture
        examples: [">(o )___"]
      looks:
        type: string
        default: ""
        description: That drawing in words, for those who cannot see it
        examples: [A goose with its neck out]
      deaths:
        list: text
        default: []
        description: Each name that its fight puts in `ledger_cause`
      alias_of:
        type: string
        default: ""
        description: For a second face in one fight, the name of that fight's boss

variables:
  ledger_wins:
    list: text
    remember: true
    description: The names of the bosses that have been beaten
  ledger_deaths:
    list: text
    remember: true
    description: The deaths that have been found
  ledger_cause:
    start: Killed
    description: What this death is called
  ledger_rematch:
    start: ""
    description: The name of the boss that the player has rung for

formulas:
  ledger_foe: first([card.alias_of for card in boss_cards if card.name == foe and card.alias_of != ''] + [foe])
  ledger_found:
    takes:
      card: boss_cards
    value: count(death for death in card.deaths if death in ledger_deaths)
  # A boss's weight in the deck: 1 in a first game, and a fifth of that once it is beaten. A boss that has no weight
  # always has 1, so the one that was rung for gets enough to outweigh it.
  ledger_odds:
    takes:
      card: boss_cards
    value: |-
      (1000000000 if card.name == ledger_rematch else 0) if ledger_rematch != ''
      else 0.2 if card.name in ledger_wins
      else 1
