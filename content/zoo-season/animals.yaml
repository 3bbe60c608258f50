# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
animals:
  otter:
    name: Otter
    pen_glyph: 🦦
    cost: 4000
    babies: 2
    food: 5
    payoff: 0.14
    # Each one of them runs these steps every morning, as `animal`.
    each_morning:
      - if: chance(2 * ideas(animal))
        then:
          - bonus += 500
          - message: otter_trick

formulas:
  # Only an adult has ideas. The more there are of a kind, the less often each, so a day's news stays short.
  ideas:
    takes:
      animal: zoo
    value: 0.2 / count(a for a in zoo if a.type == animal.type) if animal.age >= adult_age else 0

routines:
  # What a big animal does depends on how it feels.
  show_or_sulk:
    takes:
      amount: number
      show: text
      sulk: text
    do:
      - first_of:
          - when: spirits >= 6
            text: ${show} That brings in [${money(amount)}]{good}.
            do:
              - bonus += amount
          - when: spirits <= 3
            text: ${sulk} That costs [${money(amount)}]{bad}.
            do:
              - bank -= amount

patch:
  animals:
    # Without these two, one digit answers the dealer.
    penguin: null
    turtle: null
    meerkat:
      pen_glyph: 🐾
      each_morning:
        append:
          - if: chance(ideas(animal))
            then:
              - let coins = 50 * random(1, 4)
              - bonus += coins
              - say: A meerkat has been mining under the picnic tables, and hands in [${money(coins)}]{good}.
    zebra:
      each_morning:
        append:
          - if: chance(ideas(animal))
            then:
              - spirits += 1
              - say: A zebra starts a race round the paddock, and everything with legs joins in. [Spirits rise by 1.]{good}
    giraffe:
      each_morning:
        append:
          - if: chance(ideas(animal))
            then:
              - show_or_sulk(600, 'A giraffe looks in at the top deck of the bus, and is photographed.', 'A giraffe eats the telephone wire.')
    tiger:
      each_morning:
        append:
          # A lion extends the tiger, so it has these steps too.
          - if: chance(ideas(animal))
            then:
              - show_or_sulk(animal.cost / 10, 'One of the big cats takes a nap on a warm bonnet, and the queue reaches the bypass.', 'One of the big cats opens a hatchback like a tin of sardines.')
    elephant:
      each_morning:
        append:
          - if: chance(ideas(animal))
            then:
              - show_or_sulk(4000, 'An elephant has painted a picture, and a dentist buys it.', 'An elephant leans on the tea room until it stops being one.')

messages:
  otter_trick:
    shuffle:
      - An otter juggles pebbles by the gate, and passes a hat round. There is [$500]{good} in it.
      - An otter does the three-cup trick with a whelk. It takes [$500]{good} off a coach party.
      - Two otters hold hands where the light is best. The postcards make [$500]{good}.
