# yaml-language-server: $schema=../../schemas/zoo.schema.json
# Run these with `turnwright test zoo`. A mod is held only to the tests with `rule: true`.
tests:
  - name: No game stops with a fault
    rule: true
    simulate:
      runs: 200
      bot: explore
      max_turns: 150
      always:
        - all(a.age >= 0 for a in zoo)

  - name: The opening sells one or two of each starter species
    play:
      - at: opening.dealer
        shows: tiger exhibit
      - refuse: three
      - answer: [two, one, two]
        at: morning
        expect:
          - bank == 100000 - 2 * 10000 - 1000 - 2 * 100
          - count(zoo) == 5
          - day == 1
        offers: [feed.cheap, feed.generic, feed.premium]

  - name: A quiet day pays for the feed and earns the payoff
    play:
      - answer: [one, one, one]
        expect: bank == 88900
      - event: quiet
        answer: feed.premium
        expect:
          - food_bill == 2 * (50 + 10 + 5)
          - takings == 2000 + 100 + 5
          - bank == 88900 - 130 + 2105
        shows: profit of $1,975
        shows_message: quiet

  - name: A boom pays one amount for each tiger
    play:
      - answer: [two, one, one]
      - event: boom
        roll: 300
        answer: feed.generic
        expect: bonus == 600
        shows: $300 for each tiger, $600 in all

  - name: A sick animal dies before it earns
    play:
      - answer: [one, one, one]
      - event: sickness
        roll: 1
        answer: feed.cheap
        expect:
          - not any(a.type == animals.tiger for a in zoo)
          - takings == 105
        shows_message: sickness

  - name: Only adults breed, and a full exhibit doubles
    play:
      - answer: [one, one, one]
      - event: birth
        answer: feed.generic
        expect: count(zoo) == 3
        shows_message: birth_without_adults
      - answer: [pass, continue]
      - event: birth
        roll: 3
        answer: feed.generic
        expect:
          - count(a for a in zoo if a.type == animals.turtle) == 11
          - animals.turtle.capacity == 20
          - animals.tiger.capacity == 10

  - name: The dealer sells only what the bank can pay for
    start: market
    set:
      bank: 5000
    play:
      - offers: [buy.penguin, buy.turtle, pass, invent]
        does_not_offer: buy.tiger
      - refuse: buy.tiger
        shows: You are $5,000 short.

  - name: An invented species can be bought at once
    play:
      - event: quiet
      - answer: [one, one, one, feed.generic, invent]
      - refuse: tiger
        shows: already in use
      - answer: Otter
      - refuse: [0, 1.5, lots]
      - answer: [2000, 3, 1.5, 10]
        at: market
        shows: Otter, $2,000 (earns $200 a day)
      - answer: buy._1
        expect: any(a.name == 'Otter' and a.age == 3 for a in zoo)

  - name: A debt in the morning is forgiven if the day pays it off
    set:
      bank: 11110
    play:
      - answer: [one, one, one]
      - event: quiet
        answer: [feed.generic, pass]
        at: closing
      - answer: retire
        ending: retired
        score: 2050

  - name: An empty bank at closing time is the end
    start: closing
    set:
      bank: 0
    play:
      - ending: bankrupt

  - name: The books are kept to the cent, and every animal has room
    simulate:
      runs: 500
      always:
        - bank == round(100 * bank) / 100
        - all(count(a for a in zoo if a.type == s) <= s.capacity for s in animals)
      endings: [retired, bankrupt]
