# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
# The cheap ones earn most for their price, but the dealer sells only one animal a day.
animals:
  meerkat:
    name: Meerkat
    pen_glyph: 🦦
    cost: 500
    babies: 4
    food: 1
    payoff: 0.18
    starter: true
  zebra:
    name: Zebra
    pen_glyph: 🦓
    cost: 2500
    babies: 1
    food: 4
    payoff: 0.16
    starter: true
  giraffe:
    name: Giraffe
    pen_glyph: 🦒
    cost: 6000
    babies: 1
    food: 9
    payoff: 0.15
  # A lion is a tiger in all that is not written here, so it is a star too.
  lion:
    extends: tiger
    name: Lion
    pen_glyph: 🦁
    cost: 16000
    food: 20
  elephant:
    name: Elephant
    pen_glyph: 🐘
    cost: 35000
    babies: 1
    food: 50
    payoff: 0.12
    star: true
