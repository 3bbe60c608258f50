# yaml-language-server: $schema=../../../schemas/honey.schema.json
maps:
  six_pines:
    name: The Six Pine Trees
    hint: harder
    morning: |-
      Six clumps of pines stand in two rows, and a bear who keeps one of them between himself and a bee may go round it all day. The trouble is that he hasn't got all day.
    dusk: 110
    bee_speed: 0.6
    layout: |
      ########################
      #@...h.....f....h....#S#
      #..###....###....###...#
      #h.###.h..###.b..###.h.#
      #...#......#...h..#....#
      #.P....h..........b...h#
      #h........h..E.........#
      #...#..O...#......#..h.#
      #..###.h..###.h..###...#
      #h.###....###....###.f.#
      #f....h..b...h....h...H#
      ########################
    scatter:
      honey:
        count: 3
        chance: 0.05
      flower:
        chance: 0.02
        max: 3
      bee:
        chance: 0.05
        max: 5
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
