# yaml-language-server: $schema=../../../schemas/honey.schema.json
maps:
  sunny_glade:
    name: The Sunny Glade
    hint: easy
    morning: |-
      It is the kind of morning when even the bees get up late. There is honey all round the pond, and Pooh's own front door is just beyond it.
    dusk: 120
    bee_speed: 0.5
    layout: |
      ########################
      #@..h...##...h...h..#h.#
      #.....f.......##.......#
      #.h##....h....##..P...h#
      #..##..~~~~~......h....#
      #h....~~~~~~~..h....##.#
      #...O..~~~~~~.......#S.#
      #.h.....~b~~..f..h..##.#
      #..##.h.........##.....#
      #f.##....E..h...##..h..#
      #h.....h..##...b......H#
      ########################
    scatter:
      honey:
        count: 3
        chance: 0.05
      flower:
        chance: 0.03
        max: 4
      bee:
        chance: 0.04
        max: 3
        distance: 5
      piglet:
        chance: 0.01
        max: 1
      eeyore:
        chance: 0.01
        max: 1
      owl:
        chance: 0.005
        max: 1
