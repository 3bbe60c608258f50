# yaml-language-server: $schema=../../schemas/honey.schema.json
format: 1
id: honey
title: The Honey Walk
version: 1.0.0
description: Walk Winnie-the-Pooh home through the Forest, with enough honey for the week and before it gets dark.
license: MIT
plugins:
  - grid
start: choose_forest

variables:
  honey: 0
  stings: 0
  life:
    start: 100
    min: 0
    max: 100
  clock: 0
  round: 1
  forest:
    of: maps
  at_home: false

kinds:
  maps:
    description: A forest to walk home through.
    fields:
      dusk:
        type: integer
        minimum: 1
        default: 120
        description: The number of moves in a day
        examples: [90]
      bee_speed:
        type: number
        exclusiveMinimum: 0
        exclusiveMaximum: 1
        default: 0.5
        description: How many cells a bee flies for each move of Pooh's
        examples: [0.6]
      hint:
        type: string
        default: ''
        description: A few words beside its name in the list of forests
        examples: [easy]
      morning:
        type: string
        default: The sun is just up, the grass is wet, and home is somewhere on the other side of all this.
        description: What the player reads on setting out
        examples: [It is a fine day for a walk.]

formulas:
  week_of_honey: 22
  day_of_honey: 5
  daylight: max(0, forest.dusk - clock)

grid:
  corner_reason: Pooh is too stout to squeeze past the corner. He must go round it.
  # Bright for most of the day, then fading faster and faster.
  light: 1 - (clock / forest.dusk) * (clock / forest.dusk)
