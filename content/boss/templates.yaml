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
                ${name} fills the room, all rust and rivets. It is slow to bend, it strikes at whatever it hears, and one plate is missing beneath its left arm.

                It raises a hammer the size of a cart.
              do:
                # `foe` is the name on the panel.
                - foe = name
                # - backdrop: images.{{id}}
              question: The hammer falls. You...
              choices:
                left:
                  label: Dive to its left
                  text: You land beside the gap, and get a good look at it.
                  do:
                    - edge += 1
                  goto: sweep
                back:
                  label: Jump back
                  text: Your back meets the wall.
                  goto: sweep

              scenes:
                sweep:
                  text: The hammer comes round at the height of your ribs.
                  question: The hammer sweeps. You...
                  choices:
                    block:
                      label: Block with your sword
                      text: The sword holds. Your arm is less sure.
                      goto: dark
                    duck:
                      label: Duck, and crawl under it
                      text: It cannot bend far enough to follow.
                      do:
                        - edge += 1
                      goto: dark

                dark:
                  text: The torch goes out. Something heavy is listening for you.
                  question: It is three steps away. You...
                  choices:
                    coin:
                      label: Toss a coin aside
                      text: It turns its back, and flattens the coin.
                      do:
                        - edge += 1
                      goto: opening
                    shout:
                      label: Charge with a war cry
                      text: You cross the room again, without touching the ground.
                      goto: opening

                opening:
                  text: By the sparks, you see it heave the hammer up with both arms.
                  question: The hammer hangs. You...
                  choices:
                    chop:
                      label: Chop at its knee
                      goto: flattened
                    stab:
                      label: Stab under the left arm
                      do:
                        # Two good answers are enough. With fewer, it takes luck.
                        - if: edge >= 2 or chance(0.25)
                          then:
                            - goto: triumph
                      goto: flattened

                triumph:
                  text: Your blade finds the gap. ${name} rings once, like a dropped pan, and falls over.
                  end: victory

                flattened:
                  text: The hammer comes down. You will be remembered as a shape in the floor.
                  end: defeat
    next: |-
      Fight it:         turnwright play {{folder}} --start {{id}}
      See its odds:     turnwright solve {{folder}} --start {{id}}
      Check the rules:  turnwright test {{folder}}
      Add a picture:    see the first lines of bosses/{{id}}.yaml
