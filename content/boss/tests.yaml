# yaml-language-server: $schema=../../schemas/boss.schema.json
# Run these with `turnwright test boss`. A mod is held only to the tests with `rule: true`.
tests:
  # Four action scenes on every way through, choices that one digit answers, and no way out but to win or to die.
  - name: Every boss is a real fight
    rule: true
    each_event: bosses
    solve:
      turns:
        min: 4
      choices:
        min: 2
        max: 9
      endings: [victory, defeat]
      reaches: [victory, defeat]
      # A fight that is too large to solve, such as one that counts its rounds for ever, is played at random.
      max_states: 200000
      or_simulate: 20000

  - name: Reading well wins, and guessing seldom does
    each_event: bosses
    solve:
      best_win:
        min: 0.8
      random_win:
        min: 0.1
        max: 0.5

  - name: Any boss can be behind the green door
    play:
      - at: doors
        offers: [green, red]
      - refuse: [blue, 3]
      - event: magician
        answer: green
        at: magician
        shows: The green door locks behind you.

  - name: Any boss can be behind the red door
    play:
      - event: magician
        answer: red
        at: magician
        shows: The red door locks behind you.

  - name: A boss that has been beaten can be rung for
    set:
      ledger_wins: [Likewise]
    play:
      - answer: ledger_door
        offers: ring.likewise
        does_not_offer: ring.magician
      - answer: ring.likewise
        at: likewise
