# The floors, from the first to the last. Add a map, and the tomb is one floor deeper.
# `@` is the start and `.` is open ground. Every other character is the `symbol` of a piece in pieces.yaml.
maps:
  hall:
    name: The Hall
    layout: |
      ###########
      #@..#.m..g#
      #...#...###
      #.........#
      #g..#....>#
      ###########

  vault:
    name: The Vault
    layout: |
      #############
      #@.#.m.#g..>#
      #..#...#..m.#
      #......D....#
      #s##...#....#
      #k.....#...g#
      #############
