format: 1
id: crossing
title: The Crossing
start: setup
markup: true

variables:
  hull: { start: 20, min: 0, max: max_hull }
  miles: 0
  wind: { start: 0, min: 0, max: 3 + count(relics) }
  braced: 0
  day: 0
  deck: { list: cards, start: [row, row, row, brace, brace, surf, chart, echo] }
  pile: { list: cards }
  hand: { list: cards }
  discard: { list: cards }
  offers: { list: cards }
  previous: { of: cards, start: row }
  forged: { of: cards }
  relics: { list: charms }

formulas:
  max_hull: 20 + sum(r.hull for r in relics)
  boosted:
    takes: { base: number }
    value: round(base * pow(1.1, count(relics)), 1)
  names:
    takes:
      pile: { list: cards }
    value: join(sort(unique([c.name for c in pile])), ', ')
  affordable:
    takes: { card: cards }
    value: card.cost <= wind

kinds:
  charms:
    fields:
      name: { type: string }
      hull: { type: integer, default: 0 }
      on_play:
        type: routine
        takes: { card: cards }
  cards:
    fields:
      name: { type: string }
      cost: { type: integer, live: true, default: 1 }
      miles: { type: number, live: true, default: 0 }
      playable: { type: boolean, live: true, default: true }
      rules:
        type: string
        live: true
        default: Sail ${this.miles} miles.
      on_play:
        type: routine
        default:
          - sail(this.miles)
    state:
      played: 0

charms:
  keel:
    name: Iron keel
    hull: 5
  gull:
    name: Tame gull
    on_play:
      - if: "'Row' in card.name"
        then:
          - sail(1)

cards:
  row:
    name: Row
    miles: boosted(2)
  surf:
    name: Surf
    miles: 2 * braced
    cost: 0 if braced > 4 else 1
  brace:
    name: Brace
    rules: Gain **3** brace.
    on_play:
      - braced += 3
  chart:
    name: Chart
    cost: 0
    rules: Draw two.
    on_play: draw(2)
  echo:
    name: Echo
    playable: previous != this
    rules: "Repeat ${previous}."
    on_play:
      - previous.on_play()
  gale:
    extends: row
    name: Gale
    miles: 5 + this.played
    on_play:
      - sail(this.miles)
      - hurt(random(0, 2), 'the gale')
  swap:
    name: Swap
    rules: Turn your first card into a gale.
    on_play:
      - if: count(hand) == 0
        then:
          - done: true
      - hand[0] = cards.gale

routines:
  draw:
    takes: { n: number }
    do:
      - for: i in 1..n
        do:
          - if: count(pile) == 0
            then:
              - pile = shuffle(discard)
              - discard = []
          - if: count(pile) == 0
            then:
              - done: true
          - hand += first(pile)
          - pile = drop(pile, 1)
  sail:
    takes: { far: number }
    do:
      - miles += far
      - if: miles >= 60
        then:
          - end: harbour
  hurt:
    takes: { amount: number, cause: text }
    do:
      - let through = clamp(amount - braced, 0, hull)
      - hull -= through
      - message: damage

messages:
  damage:
    cycle:
      - You lose ${through} to ${cause}.
      - ${cause} takes ${through}.

panels:
  ship:
    title: Ship
    rows:
      - gauge: hull
        max: max_hull
        label: Hull
      - "Miles: ${miles}"
      - ${names(deck)}

triggers:
  halfway:
    when: miles >= 30
    once: true
    text: "*Halfway.*"
    do:
      - relics += pick(charms)
      - hull += 99
      - draw(1)

scenes:
  setup:
    do:
      - pile = shuffle(deck)
    goto: dawn
  dawn:
    do:
      - day += 1
      - discard += hand
      - hand = []
      - braced = 0
      - wind = 9
      - draw(4)
      - hand = sort(hand, [c.cost for c in hand])
    question: Day ${day}
    choices:
      play:
        for: c in unique(hand)
        label: "${c} (${c.cost}): ${c.rules}"
        enabled: affordable(c) and c.playable
        do:
          - wind -= c.cost
          - hand -= c
          - c.on_play()
          - for: r in relics
            do:
              - r.on_play(c)
          - c.played += 1
          - discard += c
          - previous = previous if c == cards.echo else c
        again: true
      rest:
        label: End the day
        do:
          - hurt(random(1, 4), 'the sea')
          - offers = take(shuffle([c for c in cards if c != cards.row]), 2)
        choices:
          take:
            for: c in offers
            label: Take ${c}
            do:
              - deck += c
              - discard += c
          forge:
            label: Forge a card
            do:
              - create: cards
                with:
                  name: Day ${day} special
                  miles: day / 2
                as: forged
              - deck += forged
              - discard += forged
    next: dawn

endings:
  harbour:
    result: win
    text: Land, on day ${day}.
    score: hull
  sunk:
    when: hull == 0
    result: lose
    text: Sunk.

tests:
  - name: It can be won
    simulate:
      runs: 30
      bot: random
      always: [hull <= max_hull, boosted(1) >= 1, cards.row.miles >= 2]
