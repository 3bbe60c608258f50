# yaml-language-server: $schema=../../../schemas/honey.schema.json
maps:
  floody_place:
    name: The Floody Place
    hint: hard
    morning: |-
      It has rained for three days, and the Forest has come apart into islands. Pooh must go round by the fords. The bees, who have never had wet feet, need not.
    dusk: 110
    bee_speed: 0.625
    layout: |
      ########################
      #@..h..~~~.h..h.~~~h..h#
      #.P....~~~..f...~~~..S.#
      #h..h.......h.b......h.#
      #...f........h.........#
      #~..~~~~~~~..~~~~~~~..~#
      #~..~~~b~~~..~~~~b~~..~#
      #.h...h.~~.O...~~..h...#
      #..E.........h.......f.#
      #h...h............h....#
      #.S.f..h~~h..h.~~.....H#
      ########################
    scatter:
      honey:
        count: 2
        chance: 0.05
      flower:
        chance: 0.02
        max: 4
      bee:
        chance: 0.04
        max: 5
        distance: 5
      piglet:
        chance: 0.01
        max: 1
      eeyore:
        chance: 0.01
        max: 1
      owl:
        chance: 0.008
        max: 1
