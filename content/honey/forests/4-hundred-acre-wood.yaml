# yaml-language-server: $schema=../../../schemas/honey.schema.json
maps:
  hundred_acre_wood:
    name: The Hundred Acre Wood
    hint: for a very brave bear
    morning: |-
      Right in the middle of the Wood is a great oak with a noise in it, and the best honey lies round its roots. Home is a long way off. Owl knows some short cuts, though not always to the same place as one was going.
    dusk: 130
    bee_speed: 0.75
    layout: |
      ################################
      #@..h..###...h...####..h...#.S.#
      #......###.......####......#..h#
      #.P..h.......##....h...##......#
      #h.......f...##........##..h...#
      #...###.........h.b........f...#
      ##..###..O...h.....h...###...###
      ##...h......b.####.....###...###
      #..........h..####.h.......h...#
      #h..~~~.......####.b..E........#
      #..~~~~~..f..h....h.....~~~..h.#
      #...~~~.........h......~~~~~...#
      #.h......###.......##...~~~..b.#
      #S...h...###..h....##.h.......H#
      ################################
    scatter:
      honey:
        count: 3
        chance: 0.05
      flower:
        chance: 0.02
        max: 4
      bee:
        chance: 0.05
        max: 7
        distance: 5
      piglet:
        chance: 0.01
        max: 1
      eeyore:
        chance: 0.012
        max: 1
      owl:
        chance: 0.008
        max: 1
