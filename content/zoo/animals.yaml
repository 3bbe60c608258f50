# yaml-language-server: $schema=../../schemas/zoo.schema.json
animals:
  tiger:
    name: Tiger
    pen_glyph: 🐅
    cost: 10000
    babies: 1
    food: 5
    payoff: 0.20
    starter: true
    star: true
  penguin:
    name: Penguin
    pen_glyph: 🐧
    cost: 1000
    babies: 5
    food: 1
    payoff: 0.10
    starter: true
  turtle:
    name: Turtle
    pen_glyph: 🐢
    cost: 100
    babies: 10
    food: 0.5
    payoff: 0.05
    starter: true
