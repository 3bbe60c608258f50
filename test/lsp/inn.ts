/** A small game that uses each sort of name, and a mod of it. */
export const INN = {
  'inn/pack.yaml': `format: 1
id: inn
title: The Inn
start: yard

variables:
  gold: { start: 3, description: 'Coins in the *purse*' }
  pet: { of: pets }

formulas:
  rich: gold >= 5
  price:
    takes: { beast: pets }
    value: beast.cost + 1

routines:
  pay:
    takes: { amount: number }
    do:
      - gold -= amount

kinds:
  pets:
    fields:
      name: { type: string }
      cost: { type: integer, description: What it sells for }
      size: { type: string, enum: [small, large], default: small }
      boast: { type: string, live: true, default: 'I cost \${this.cost}.' }

pets:
  cat: { name: Cat, cost: 1 }
  kitten: { extends: cat, name: Kitten }

endings:
  home: { result: win, text: Home. }
  broke: { result: lose, text: Broke. }
`,
  'inn/story.yaml': `scenes:
  yard:
    text: 😀 The gold sign of the bar says \${gold}, \${pet.boast}
    goto: bar
  bar:
    variables:
      rounds: 0
    choices:
      buy:
        for: beast in pets
        label: Buy \${beast.name}
        once: true
        do:
          - pay(price(beast))
          - pet = beast
        again: true
      talk:
        label: Talk
        when: visits('bar') > 0 and chosen('bar', 'talk') < 1
        choices:
          news:
            label: News
            do:
              - rounds += 1
            again: bar
      leave:
        label: Leave the bar
        do:
          - if: rich or pet == pets.cat and pet.id != 'kitten'
            then:
              - draw: sky
        end: broke

events:
  rain: { deck: sky, text: Rain., end: broke }
  sun: { deck: sky, weight: 3, text: 'Sun after \${bar.rounds}.', end: home }

hooks:
  toll:
    before: bar
    do:
      - gold += 1

triggers:
  ruin:
    when: gold < 0
    end: broke
`,
  'inn/tests.yaml': `tests:
  - name: Buying a cat costs gold
    start: bar
    set: { gold: 9, pet: kitten }
    play:
      - answer: buy.cat
        expect: gold == 8
        offers: [leave]
      - talk
      - at: bar.talk
      - news
      - event: sun
        answer: leave
        ending: home
`,
  'rich/pack.yaml': `format: 1
id: rich
title: Rich
extends: ../inn

patch:
  variables:
    gold: 50
  pets:
    cat:
      cost: 2
  scenes:
    bar:
      choices:
        leave:
          goto: porch

scenes:
  porch:
    text: You have \${gold}.
    draw: sky
`,
};
