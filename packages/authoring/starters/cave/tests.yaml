# `turnwright test` checks these, so that a change cannot spoil the game unnoticed.
tests:
  - name: A player who chooses well wins at least half the time
    solve:
      best_win:
        min: 0.5
