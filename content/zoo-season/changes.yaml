# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
patch:
  variables:
    target: 120000
    base_food: 20
    stars:
      start: 3
      min: 0

  formulas:
    # From 60% of the usual takings with one star to 140% with five.
    crowds: 0.4 + stars / 5

  scenes:
    opening:
      text: |-
        The second mortgage was in the other drawer. You have sold every animal to meet the interest, and have ${money(bank)} left.
        "${money(target)} in ${deadline} days," says Mr Grimsdyke. "And I hear that the guidebook now calls every ${review_every} days, and asks the *animals*."
        Their spirits fall by 1 each night, and by more if several are alone of their kind. At a review, 7 earns a star and 3 costs one.

    morning:
      choices:
        feed:
          label: |-
            ${f}, ${money(appetite * f.price)} (${100 * min(1, f.risk / 4)}% sickness${', spirits +1' if f.price > 1 else ', spirits -2' if f.price < 1 else ''})
          do:
            append:
              - spirits += 1 if f.price > 1 else -2 if f.price < 1 else 0

    market:
      do:
        # With nothing to choose between, there is no question.
        - if: not any(s.cost <= bank for s in animals)
          then:
            - say: The dealer's van slows at the gate, sees the state of your shoes, and drives on.
            - done: true

    closing:
      question: The last car has gone. How will you spend the evening?
      choices:
        continue:
          label: Lock up, and go to bed
        late:
          label: Earn ${money(fee / 2)} from a floodlit late opening (spirits -2)
          do:
            - bank += fee / 2
            - spirits -= 2
            - message: late_opening
          goto: morning
        treats:
          label: Pay ${money(fee / 5)} for toys and treats (spirits +2)
          enabled: bank > fee / 5
          reason: You cannot afford them.
          do:
            - bank -= fee / 5
            - spirits += 2
            - message: treats
          goto: morning

  panels:
    debt:
      rows:
        append:
          - gauge: spirits
            max: 10
            label: Spirits
            text: ${spirits}
            color: magenta
          - when: not ended()
            text: Review on day ${review_every * ceil(max(1, day) / review_every)}

  endings:
    saved:
      title: Second mortgage paid on day ${day}
      text: |-
        On day ${day} you carry ${money(target)} into Mr Grimsdyke's office. He has a season ticket on his desk, and puts the blotter over it.
        That evening you go through every drawer in the house. The last holds one more note from Aunt Marjorie: "That really is all of them."
        The time bonus is ${money(10000)} for each day to spare, and you have ${deadline - day}.
