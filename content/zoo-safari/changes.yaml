# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
# What this mod changes in Zoo Tycoon. Mappings are merged, lists are replaced, and `null` removes.
patch:
  variables:
    bank: 12000

  formulas:
    earnings: sum(a.cost * a.payoff for a in zoo) * crowds

  animals:
    tiger:
      payoff: 0.13
      food: 12
      starter: false
    penguin:
      starter: false
    turtle:
      starter: false

  scenes:
    opening:
      text: |-
        Aunt Marjorie has left you four hundred acres of Shropshire, a sign that says SAFARI, and ${money(bank)} in a biscuit tin.
        She has also left you Mr Grimsdyke of the County Bank. "Have ${money(target)} in hand within ${deadline} days," he says, "or this is a golf course. Animals do not count. I cannot put a zebra in the vault."

    # An invented species could earn its whole price every day, which would be no contest.
    invent: null
    market:
      question: The dealer's van is at the gate, with ${plural(deadline - day, 'day')} to go. Buy an adult?
      choices:
        buy:
          label: ${species}, ${money(species.cost)} (clears ${money(round(species.cost * species.payoff * crowds - species.food * base_food))} a day)
        invent: null

    closing:
      do:
        - if: bank <= 0
          then:
            - end: bankrupt
        - if: day >= deadline and bank < target
          then:
            - end: foreclosed
        - if: day % 7 == 0 and bank < target
          then:
            - message: banker
      choices:
        retire: null

  endings:
    retired: null
