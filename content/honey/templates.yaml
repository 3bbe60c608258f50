# yaml-language-server: $schema=../../schemas/honey.schema.json
# What `turnwright new forest` writes.
templates:
  forest:
    description: A forest, already drawn, to redraw as your own.
    fields:
      name:
        default: The New Wood
        minLength: 1
        description: What the forest is called
      dusk:
        type: integer
        minimum: 1
        default: 120
        description: The number of moves in a day
    files:
      - path: forests/{{id}}.yaml
        content: |
          maps:
            {{id}}:
              name: {{name}}
              # The number of moves in a day.
              dusk: {{dusk}}
              # Redraw this as you like. Keep the rows equally long, and keep their left edges in line.
              #   @ where Pooh starts   H home     . open ground   # tree   ~ water
              #   h honey               f flower   b bee
              #   P Piglet              E Eeyore   O Owl, who flies Pooh to the nearest S
              # A win takes 22 servings of honey, in one day or several.
              layout: |
                ####################
                #@.h.h..##..h.h.h..#
                #.......##.......h.#
                #.h.h.f.....~~~..h.#
                #......P...~~b~~...#
                #.h.h..##...~~~..h.#
                #......##.O.....f..#
                #.h.h.h....E..h.h.S#
                #..f....h.h..b....H#
                ####################
              # What turns up during the day: its `chance` after each move, while there are fewer than `max`.
              scatter:
                honey:
                  chance: 0.05
                flower:
                  chance: 0.02
                  max: 4
                bee:
                  chance: 0.02
                  max: 3
                  distance: 5
    next: |-
      Redraw it, then check it:  turnwright validate {{folder}}
      Walk in it:                turnwright play {{folder}}
