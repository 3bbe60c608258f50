# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
# Run these with `turnwright test zoo-safari`, which also runs the rules of Zoo Tycoon.
tests:
  - name: Good play saves the park in most games
    simulate:
      bot: smart
      runs: 300
      win:
        min: 0.7

  - name: Random play seldom does, and every game is over by the deadline
    simulate:
      runs: 1000
      always:
        - day <= deadline
      endings: [saved, foreclosed, bankrupt]
      reaches: [saved, foreclosed]
      win:
        max: 0.2

  - name: The dealer has the new species, and nobody may invent one or retire
    play:
      - answer: [one, one]
        expect: count(zoo) == 2
      - event: quiet
        answer: feed.generic
        offers: [buy.meerkat, buy.zebra]
        # These two are beyond the first day's means.
        does_not_offer: [buy.elephant, buy.tiger]
      - refuse: invent
      - answer: pass
        offers: continue
      - refuse: retire

  - name: Premium feed earns a star from the inspector, and the day goes on
    play:
      - answer: [one, one]
      - event: inspector
        answer: feed.premium
        at: inspector
      - answer: tour
        at: market
        expect: stars == 3

  - name: The target on the last evening is in time
    start: closing
    set:
      day: 30
      bank: 150000
    play:
      - ending: saved

  - name: A dollar short is not
    start: closing
    set:
      day: 30
      bank: 149999
    play:
      - ending: foreclosed
        shows: You are $1 short.
