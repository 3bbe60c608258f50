# `turnwright test` checks these, so that a change cannot spoil the game unnoticed.
tests:
  - name: Care usually pays the rent, and guessing seldom does
    solve:
      best_win:
        min: 0.6
        max: 0.95
      random_win:
        max: 0.3

  - name: An empty till is not the end of the week
    set:
      coins: 0
    play:
      - does_not_offer: stock
      - event: quiet
        answer: comb
        expect: coins == 1 and day == 2
