# yaml-language-server: $schema=../../../schemas/honey.schema.json
maps:
  early_gorse:
    name: The Gorse, Very Early
    hint: nobody is up yet
    morning: |-
      Pooh has got up so early that the Forest has nobody in it. No Piglet, no Owl, no Eeyore, and not so much as a buzz. They will all be along when they are ready, and there is no telling when that will be.
    dusk: 110
    bee_speed: 0.625
    layout: |
      ########################
      #@..h..#...h...##..h..S#
      #......#..........f....#
      #.h.##...h..~~~...##.h.#
      #...##.....~~~~~..##...#
      #f.....h....~~~..h.....#
      #..h.#..##.........#.h.#
      ##...#..##..h..##..#...#
      #S.h..........f##....h.#
      #....##..h.........##..#
      #.h..##.....#..h....f.H#
      ########################
    # A chance of one in the moves that are left makes every move up to the last as likely, and the arrival certain.
    scatter:
      honey:
        count: 2
        chance: 0.05
      flower:
        chance: 0.02
        max: 4
      bee:
        chance: max(0.08, 1 / (31 - clock)) if clock <= 30 else 0.08
        max: 6
        distance: 5
      piglet:
        chance: 1 / (51 - clock) if clock <= 50 else 0
        max: 1
        distance: 3
      eeyore:
        chance: 1 / (71 - clock) if clock <= 70 else 0
        max: 1
        distance: 3
      owl:
        chance: 1 / (81 - clock) if clock <= 80 else 0
        max: 1
        distance: 3
