# A scene shows its `text`, runs the steps under `do`, and then offers `choices` or leaves by `goto`.
scenes:
  gate:
    text: |-
      A sign beside the cave says: TREASURE. BEWARE OF THE GOOSE.
    question: What now?
    choices:
      enter:
        label: Go in
        goto: cave
      leave:
        label: Go home
        end: empty_handed

  cave:
    text: |-
      Coins glint in the straw. The goose is asleep, more or less.
    choices:
      grab:
        label: Reach for a coin
        do:
          # One of these happens, by chance. The first is twice as likely as the second.
          - one_of:
              - weight: 2
                text: Got one!
                do:
                  - coins += 1
              - weight: 1
                text: The goose bites you.
                do:
                  - life -= 1
        # Offer the same choices once more.
        again: true
      leave:
        label: Tiptoe out
        # The choice is shown, but refused until this is true.
        enabled: coins >= 3
        reason: You came for three coins at least.
        end: home
