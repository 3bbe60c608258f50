# One of these happens each afternoon. An event with twice the `weight` happens twice as often.
events:
  quiet:
    deck: afternoon
    weight: 5
    text: |-
      The tide comes in, and goes out again.

  coach:
    deck: afternoon
    weight: 2
    text: |-
      A coach party stops, and buys even the sign.
    do:
      - coins += 4

  gulls:
    deck: afternoon
    weight: 2
    text: |-
      Gulls raid the stall, and you pay for the damage.
    do:
      - coins -= 3

  # An event is a scene, so it can offer choices too.
  raffle:
    deck: afternoon
    weight: 1
    when: coins >= 3
    text: |-
      The lifeboat crew are selling raffle tickets. One in four wins 12 coins.
    choices:
      buy:
        label: Buy one, for 3 coins
        do:
          - coins -= 3
          - one_of:
              - weight: 1
                text: Yours is the first out of the hat.
                do:
                  - coins += 12
              - weight: 3
                text: It was in a good cause.
      pass:
        label: Not today
