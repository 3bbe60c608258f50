# yaml-language-server: $schema=../../schemas/boss.schema.json
# What `turnwright new boss` writes: a short fight that keeps every rule, for an author to make their own.
templates:
  boss:
    description: A whole fight in one file, to rewrite as your own.
    fields:
      name:
        default: The Iron Warden
        minLength: 1
        description: What the boss is called
    files:
      - path: bosses/{{id}}.yaml
        content: |
          # A boss is one event of the deck `bosses`. Change any `text`, `question` or `label` freely.
          # `turnwright test` checks that every way through has four questions, and ends in victory or defeat.
          # To show a picture, put it in this mod's folder, take the "# " from these lines and from `backdrop` below:
          # images:
          #   {{id}}:
          #     file: lair.png
          #     description: A forge, lit by one torch
          events:
            {{id}}:
              deck: bosses
              variables:
                name: {{name}}
                # Each good answer adds one.
                edge: 0
              # Give clues, so that a player who reads well wins.
              text: |-
                ${name} fills the room. It is slow to bend, hunts by ear, and lacks a plate under its left arm.

                Its hammer falls.
              do:
                # `foe` is the name on the panel.
                - foe = name
                # - backdrop: images.{{id}}
              question: What do you do?
              choices:
                left:
                  label: Dive to its left
                  text: You spot the gap.
                  do:
                    - edge += 1
                  goto: sweep
                back:
                  label: Jump back
                  text: You hit the wall.
                  goto: sweep

              scenes:
                sweep:
                  text: The hammer swings at your ribs.
                  question: What do you do?
                  choices:
                    block:
                      label: Block it
                      text: Your arm goes numb.
                      goto: dark
                    duck:
                      label: Duck
                      text: It cannot bend to follow.
                      do:
                        - edge += 1
                      goto: dark

                dark:
                  text: The torch goes out. It listens.
                  question: What do you do?
                  choices:
                    coin:
                      label: Toss a coin aside
                      text: It flattens the coin.
                      do:
                        - edge += 1
                      goto: opening
                    shout:
                      label: Charge, roaring
                      text: It swats you.
                      goto: opening

                opening:
                  text: It heaves the hammer high.
                  question: What do you do?
                  choices:
                    chop:
                      label: Chop at its knee
                      goto: flattened
                    stab:
                      label: Stab under its arm
                      do:
                        # Two good answers are enough. With fewer, it takes luck.
                        - if: edge >= 2 or chance(0.25)
                          then:
                            - goto: triumph
                      goto: flattened

                triumph:
                  text: ${name} rings like a pan, and topples.
                  end: victory

                flattened:
                  text: You become a shape in the floor.
                  end: defeat
    next: |-
      Fight it:         turnwright play {{folder}} --start {{id}}
      See its odds:     turnwright solve {{folder}} --start {{id}}
      Check the rules:  turnwright test {{folder}}
      Add a picture:    see the first lines of bosses/{{id}}.yaml
