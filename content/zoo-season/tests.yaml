# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
# Run these with `turnwright test zoo-season`, which also runs the rules of the packs that it extends.
tests:
  - name: Random play almost never saves the park, and every game is over by the deadline
    simulate:
      runs: 1000
      always:
        - day <= deadline
      reaches: [struck_off]
      win:
        max: 0.1

  - name: A cheque for an explosion comes back as placards
    set:
      premiere.due: 1
    play:
      - answer: [two, two]
      - event: quiet
        answer: feed.premium
        at: premiere
      - answer: brazen
        at: market
        expect: stars == 2
