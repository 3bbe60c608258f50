# `turnwright test` checks these, so that a change cannot spoil the game unnoticed.
tests:
  - name: There is a way through every floor
    walkthrough: daylight

  - name: No walk meets a fault, and no key is spent twice
    simulate:
      runs: 50
      always: keys >= 0
