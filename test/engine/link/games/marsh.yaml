format: 1
id: marsh
title: The Marsh
start: arrive
plugins: [grid]

variables:
  level: 1
  hp: { start: 14, min: 0, max: max_hp }
  gold: { start: 4, min: 0 }
  bag: { list: items, start: [tonic] }
  charm: 1

formulas:
  max_hp: 10 + 4 * level
  hit:
    takes: { power: number, target: foes }
    value: max(1, power - target.armour)
  weakest:
    takes:
      among: { list: foes }
    value: first(sort(among, [f.hp for f in among]))

kinds:
  monsters:
    fields:
      name:
        type: string
        live: true
        default: ${'great ' if level > 2 else ''}${this.id}
      toughness: { type: integer }
      armour: { type: integer, live: true, default: 0 }
      act:
        type: routine
        takes: { me: foes }
        default:
          - hurt(random(1, 2), text(me))
    state:
      kills: 0
  items:
    fields:
      name: { type: string }
      price: { type: number, live: true }
      use: { type: routine }
  pieces:
    fields:
      band: { list: monsters, default: [] }

groups:
  foes:
    of: monsters
    state:
      hp: { start: 1, min: 0, max: this.toughness }

monsters:
  rat: { toughness: 2 }
  leech:
    toughness: 4
    armour: level - 1
    act:
      - hurt(1, 'a leech')
      - me.hp += 1
  mother:
    extends: rat
    toughness: 5
    act:
      - first_of:
          - when: count(foes) < 3 and monsters.rat.kills < 7
            do:
              - summon(monsters.rat)
          - do:
              - monsters.rat.act(me)

items:
  tonic:
    name: Tonic
    price: round(2.5 * pow(0.9, visits('shop')), 2)
    use:
      - hp += 8
  bomb:
    name: Bomb
    price: 3.1
    use:
      - for: f in foes
        do:
          - wound(f, 3)
  smoke:
    name: Smoke
    price: 0.1 * level
    use:
      - run_away()

routines:
  summon:
    takes: { what: monsters }
    do:
      - spawn: what
        into: foes
        with: { hp: what.toughness }
  hurt:
    takes: { amount: number, by: text }
    do:
      - hp -= amount
      - say: "${upper(by)}: ${amount} damage."
  wound:
    takes: { target: foes, amount: number }
    do:
      - target.hp -= hit(amount, target)
      - if: target.hp > 0
        then:
          - done: true
      - target.kills += 1
      - gold += 1.1
      - remove: target
  run_away:
    text: You slip away.
    do:
      - for: f in foes
        do:
          - remove: f
      - step_back: true
    goto: breather

pieces:
  wall: { symbol: '#', blocks: true }
  nest:
    symbol: r
    band: [rat, rat]
    meet:
      do:
        - for: m in shuffle(this.band)
          do:
            - summon(m)
      goto: fight
  pool: { extends: nest, symbol: l, band: [leech], moves: wander }
  den: { extends: nest, symbol: M, band: [mother, leech] }
  hut: { symbol: H, meet: { goto: shop } }

maps:
  marsh:
    name: The Marsh
    layout: |
      @Hr
      r#.
      l.M

triggers:
  grow:
    when: sum(m.kills for m in monsters) >= 3 * level
    text: You feel stronger.
    do:
      - level += 1
      - hp = 999

scenes:
  arrive:
    do:
      - enter: maps.marsh
    goto: roam
  roam:
    walk:
  breather:
    text:
      cycle:
        - You catch your breath.
        - Not again.
  fight:
    question: ${foes}
    choices:
      strike:
        label: Strike the ${weakest(foes)}
        do:
          - wound(weakest(foes), random(1, 3) + level * charm)
      use:
        label: Use something
        when: count(bag) > 0
        choices:
          item:
            for: i in unique(bag)
            label: ${i}
            do:
              - bag -= i
              - i.use()
          back:
            label: Back
            again: fight
    next: reply
  reply:
    do:
      - if: count(foes) == 0
        then:
          - remove_piece: met
          - done: true
      - for: f in foes
        do:
          - f.act(f)
    goto: fight
  shop:
    choices:
      buy:
        for: i in items
        label: ${i} for ${money(i.price)}
        enabled: gold >= i.price and count(bag) < 4
        do:
          - gold -= i.price
          - bag += i
        again: true
      leave:
        label: Leave
        do:
          - step_back: true

endings:
  dead: { when: hp == 0, result: lose, text: You sink. }
  clear:
    when: on_map() and count_pieces(pieces.den) == 0
    result: win
    text: The marsh is quiet.
    score: gold
