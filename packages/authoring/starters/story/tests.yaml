# `turnwright test` checks these, so that a change cannot spoil the game unnoticed.
tests:
  - name: A player who listens lights the lamp
    play:
      - help
      - listen
      - down
      - dented
      - answer: light
        ending: safe

  - name: The story can always be won, and nobody gets stuck
    solve:
      best_win:
        min: 1
      reaches:
        - safe
        - heard
        - wrecked
        - walked_on
