# yaml-language-server: $schema=../../schemas/honey.schema.json
pieces:
  pooh:
    name: Pooh
    symbol: '@'
    glyph: 🐻
    color: bright-yellow
  ground:
    symbol: .
    glyph: ·
    color: '#5f875f'
  tree:
    name: Tree
    symbol: '#'
    glyph: 🌲
    color: green
    blocks: true
    reason: A tree is in the way.
  water:
    name: Water
    symbol: '~'
    glyph: '~~'
    color: '#87d7ff'
    background: '#005f87'
    blocks: true
    reason: The water is too deep.
  home:
    name: Home
    symbol: H
    glyph: 🏠
    color: bright-red
    goal: true
    landmark: true
    meet:
      do:
        - at_home = true

  honey:
    name: Honey
    symbol: h
    glyph: 🍯
    color: '#ffaf00'
    pickup: true
    meet:
      do:
        - honey += 1
        - message: honey
        - &last_serving
          if: honey == week_of_honey
          then:
            - message: honey_enough
  flower:
    name: Flower
    description: +15 life
    symbol: f
    glyph: 🌸
    color: bright-magenta
    pickup: true
    meet:
      do:
        - life += 15
        - message: flower
  bee:
    name: Bee
    description: stings, -35 life
    symbol: b
    glyph: 🐝
    color: bright-red
    once: true
    hostile: true
    moves:
      style: chase
      speed: forest.bee_speed
      range: 4
      otherwise: wander
      crosses:
        - water
      avoids:
        - home
    meet:
      do:
        - stings += 1
        - life -= 35
        - message: sting

  owl:
    name: Owl
    description: a flight, +3 honey
    symbol: O
    glyph: 🦉
    color: bright-cyan
    pickup: true
    moves:
      style: drift
      speed: 1 / 3
      stops_within: 1
      avoids: &things [home, honey, flower]
    meet:
      do:
        - honey += 3
        - teleport: station
          then:
            - message: owl_flies
          else:
            - message: owl_stays
        - if: honey >= week_of_honey and honey - 3 < week_of_honey
          then:
            - message: honey_enough
  station:
    name: Secret station
    symbol: S
    glyph: 🌳
    color: bright-cyan
    hidden: true
  piglet:
    name: Piglet
    description: +1 honey
    symbol: P
    glyph: 🐷
    color: '#ffafd7'
    pickup: true
    moves:
      style: wander
      speed: 1 / 2
      stops_within: 1
      avoids: *things
    meet:
      do:
        - honey += 1
        - message: piglet
        - *last_serving
  eeyore:
    name: Eeyore
    description: sees off a bee, +1 honey
    symbol: E
    glyph: 🐴
    color: '#afafd7'
    pickup: true
    moves:
      style: wander
      speed: 1 / 5
      stops_within: 1
      avoids: *things
    meet:
      do:
        - remove_piece: bee
          then:
            - honey += 1
            - message: eeyore_helps
            - *last_serving
          else:
            - message: eeyore_idle
