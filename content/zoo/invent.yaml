# yaml-language-server: $schema=../../schemas/zoo.schema.json
scenes:
  invent:
    text: |-
      The dealer licks his pencil. "Never heard of it," he says, "but I know a man. Describe it."
    variables:
      name: ""
      cost: 1
      babies: 1
      food: 0
      percent: 0
    goto: [ask_name, ask_cost, ask_babies, ask_food, ask_payoff, register, market]
    scenes:
      ask_name:
        question: What is it called?
        ask:
          into: name
          min: 1
          max: 30
          accept: lower(answer) not in [lower(s.name) for s in animals]
          reason: The name ${answer} is already in use. Think of another.
      ask_cost:
        question: What does one cost, in dollars?
        ask:
          into: cost
          integer: true
          min: 1
          max: 1000000
      ask_babies:
        question: How many babies does it have at once?
        ask:
          into: babies
          integer: true
          min: 1
          max: 100
      ask_food:
        question: How much does it eat, as a multiple of ${money(base_food)} a day?
        ask:
          into: food
          min: 0
          max: 100
      ask_payoff:
        question: What does it earn in a day, in percent of its cost?
        ask:
          into: percent
          min: 0
          max: 100
      register:
        do:
          - create: animals
            with:
              name: ${name}
              cost: cost
              babies: babies
              food: food
              payoff: percent / 100
          - say: He disappears behind the van. There is some hammering. The ${name} is now in stock.
