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
          # `turnwright test` holds it to three rules:
          #   - Every way through the fight has at least four questions.
          #   - A question has from two to nine choices.
          #   - The fight ends with `end: victory` or `end: defeat`.
          events:
            {{id}}:
              deck: bosses
              # What this fight remembers. ${name} in a text shows the name.
              variables:
                name: {{name}}
                dark: false
              # The first attack. Give clues, so that a player who reads well wins.
              text: |-
                ${name} fills the room, all rust and rivets, under one guttering torch. One plate is missing beneath its left arm. By torchlight it parries everything that it sees; in the dark it strikes at whatever it hears.

                It raises a hammer the size of a cart.
              do:
                # `foe` is the name on the panel.
                - foe = name
              question: The hammer falls. You...
              choices:
                left:
                  label: Dive to its left
                  # `goto` names the next scene, from those below.
                  goto: flank
                back:
                  label: Jump back
                  goto: wall

              scenes:
                # The second attack depends on the first answer.
                flank:
                  text: You are beside the missing plate. An iron elbow comes down to cover it, and you.
                  question: The elbow drops. You...
                  choices:
                    climb:
                      label: Grab it and climb
                      do:
                        # `flair` is added to the score of a victory.
                        - flair += 10
                      goto: shoulder
                    roll:
                      label: Roll between its feet
                      goto: behind

                wall:
                  text: Your back meets the wall. The hammer comes round at the height of your ribs.
                  question: The hammer sweeps. You...
                  choices:
                    duck:
                      label: Duck, and crawl under it
                      goto: behind
                    block:
                      label: Block with your sword
                      text: The sword holds. You do not, and land in the corner.
                      goto: corner

                # The third attack. A list after `goto` plays its scenes in turn: first the twist, then the last attack.
                shoulder:
                  text: You ride its shoulder. A hand like a coal scuttle gropes for you.
                  question: The fingers close. You...
                  choices:
                    slide:
                      label: Slide down its left side
                      goto: [twist, opening]
                    leap:
                      label: Leap clear
                      goto: [twist, duel]

                behind:
                  text: You come up behind it. It kicks backward, like a horse.
                  question: The heel flies. You...
                  choices:
                    left:
                      label: Step to its left
                      goto: [twist, opening]
                    right:
                      label: Step to its right
                      goto: [twist, duel]

                corner:
                  text: It lowers its head and charges the corner.
                  question: The floor shakes. You...
                  choices:
                    dodge:
                      label: Dodge at the last moment
                      goto: [twist, duel]
                    brace:
                      label: Brace your sword against the wall
                      text: The sword bends. So does the wall.
                      goto: [twist, last_hope]

                # The twist of chance: one of the two happens. A greater `weight` makes one likelier.
                twist:
                  do:
                    - one_of:
                        - weight: 1
                          text: The torch shudders, and burns on.
                        - weight: 1
                          text: The torch shudders, and goes out.
                          do:
                            - dark = true

                # The fourth attack. From here on the fight may end.
                opening:
                  text: It heaves the hammer up with both arms, and the gap is right above you.
                  question: The hammer hangs. You...
                  choices:
                    stab:
                      label: Stab up, under the left arm
                      goto: triumph
                    chop:
                      label: Chop at its knee
                      goto: flattened
                    wait:
                      label: Wait for a better moment
                      goto: flattened

                duel:
                  text: It stalks toward you, hammer low, watching or listening.
                  question: It is three steps away. You...
                  choices:
                    coin:
                      label: Toss a coin aside, and strike as it turns
                      do:
                        # What happened earlier can decide what a choice does.
                        - if: dark
                          then:
                            - goto: triumph
                          else:
                            - goto: swatted
                    feint:
                      label: Show it a high cut, and thrust low
                      do:
                        - if: dark
                          then:
                            - goto: swatted
                          else:
                            - goto: triumph
                    shout:
                      label: Charge with a war cry
                      goto: swatted

                last_hope:
                  text: It has you pinned, and leans.
                  question: Your ribs creak. You...
                  choices:
                    reach:
                      label: Feel for the gap with your bent sword
                      do:
                        - if: chance(0.5)
                          then:
                            - goto: triumph
                          else:
                            - goto: pressed
                    push:
                      label: Push back
                      goto: pressed

                # One way to win, and three to die.
                triumph:
                  text: Your blade finds the gap. ${name} rings once, like a dropped pan, and falls over.
                  end: victory
                flattened:
                  text: The hammer comes down. You will be remembered as a shape in the floor.
                  end: defeat
                swatted:
                  text: It knows just where you are. You cross the room without touching the ground.
                  end: defeat
                pressed:
                  text: It keeps leaning. You are preserved, like a flower in a book.
                  end: defeat
    next: |-
      Fight it:         turnwright play {{folder}} --start {{id}}
      See its odds:     turnwright solve {{folder}} --start {{id}}
      Check the rules:  turnwright test {{folder}}
