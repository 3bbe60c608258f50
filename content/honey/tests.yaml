# yaml-language-server: $schema=../../schemas/honey.schema.json
# Run these with `turnwright test honey`. A mod is held only to the tests with `rule: true`.
tests:
  - name: No walk stops with a fault
    rule: true
    simulate:
      runs: 60
      max_turns: 300
      always:
        - honey >= 0

  - name: A walk begins with a choice of forest, and each move takes time and life
    play:
      - answer: forest.sunny_glade
        at: walk
        expect: clock == 0 and life == 100
      - answer: wait
        expect:
          - clock == 1
          - abs(life - (100 - 40 / forest.dusk)) < 0.001

  - name: Four servings are too few
    start: homecoming
    set:
      honey: 4
    play:
      - ending: starving

  - name: Five servings win the day, and the next one starts afresh
    start: homecoming
    set:
      honey: 5
      clock: 60
      life: 20
      stings: 2
    play:
      - shows: the week needs more
      - answer: next_round
        at: walk
        expect:
          - honey == 5 and round == 2
          - clock == 0 and life == 100 and stings == 0

  - name: Twenty-one servings are not yet a week
    start: homecoming
    set:
      honey: 21
    play:
      - offers: next_round

  - name: Twenty-two servings are a feast
    start: homecoming
    set:
      honey: 22
    play:
      - ending: feast
        score: 2200

  - name: A bear with no life left is exhausted
    start: set_out
    set:
      life: 0.1
    play:
      - answer: wait
        ending: exhausted

  - name: A careless walk is lost, and never goes on after dark
    simulate:
      runs: 200
      always:
        - clock <= forest.dusk
      reaches: [stung, lost]
      win:
        max: 0.02
