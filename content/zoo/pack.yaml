# yaml-language-server: $schema=../../schemas/zoo.schema.json
format: 1
id: zoo
title: Zoo Tycoon
version: 1.0.0
description: Buy tigers, penguins and turtles, choose what they eat, and see what each day brings.
license: MIT
start: opening
markup: true

variables:
  bank: 100000
  day: 0
  base_food: 10
  feed:
    of: feeds
    start: generic
  # Today's accounts. An event may add to `bonus`, which is paid in the evening.
  food_bill: 0
  takings: 0
  bonus: 0

kinds:
  animals:
    description: A species that the zoo can keep.
    fields:
      name:
        type: string
        minLength: 1
        description: The name of one of them
        examples: [Otter]
      cost:
        type: number
        exclusiveMinimum: 0
        description: The price of one, in dollars
        examples: [2000]
      babies:
        type: integer
        minimum: 0
        description: How many are born at once
        examples: [3]
      food:
        type: number
        minimum: 0
        description: What one eats in a day, as a multiple of the base price of food
        examples: [1.5]
      payoff:
        type: number
        minimum: 0
        description: What one earns in a day, as a share of its cost (0.1 is a tenth)
        examples: [0.1]
      starter:
        type: boolean
        default: false
        description: Whether the player buys some on opening day
      star:
        type: boolean
        default: false
        description: Whether it earns a bonus when attendance booms
      pen_glyph:
        type: string
        default: 🐾
        minLength: 1
        maxLength: 2
        description: What stands for one of them in the drawing of the pens
        examples: [🦦]
      each_morning:
        type: routine
        takes:
          animal: zoo
        description: Steps that each one of them runs every morning, as `animal`
        examples:
          - - say: The ${animal} waves.
    state:
      capacity:
        start: 10
        min: 1
        description: How many fit in its exhibit at first
  feeds:
    description: A grade of food.
    fields:
      name:
        type: string
        description: What the sack says
        examples: [Organic]
      price:
        type: number
        minimum: 0
        description: Its price, as a multiple of the usual one
        examples: [1.5]
      risk:
        type: number
        minimum: 0
        description: How likely it makes sickness, as a multiple of the usual risk
        examples: [0.75]

groups:
  zoo:
    of: animals
    state:
      age: 1

formulas:
  adult_age: 3
  # A day's food on generic feed.
  appetite: sum(a.food for a in zoo) * base_food
  earnings: sum(a.cost * a.payoff for a in zoo)

endings:
  bankrupt:
    result: lose
    title: Bankrupt on day ${day}
    text: |-
      On the evening of day ${day} the bank sends a man with a clipboard. He counts everything twice, apologises to the animals, and hangs a chain across the gate.
  retired:
    result: neutral
    title: Retired after ${plural(day, 'day')}
    score: bank
    score_label: Savings
    score_text: ${money(bank)}
    text: |-
      After ${plural(day, 'day')} you hang up your keys and leave with ${money(bank)}. You still wake at feeding time, and probably always will.
