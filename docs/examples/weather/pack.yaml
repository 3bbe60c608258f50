format: 1
id: almanac
title: The Village Almanac
start: evening
plugins:
  - ./weather.ts

variables:
  day: 0
  hits: 0
  misses: 0

weather:
  sun:
    name: Sunshine
    text: The washing is dry by noon.
    next:
      sun: 3
      cloud: 1
  cloud:
    name: Cloud
    text: A grey lid sits on the valley, and the cows lie down.
    next:
      sun: 1
      rain: 2
      cloud: 1
  rain:
    name: Rain
    text: The ducks have the high street to themselves.
    next:
      cloud: 1
      rain: 1

scenes:
  evening:
    text: The old almanac keeper has retired, and the village will try you in her place.
    do:
      - pass_days: 1
    goto: porch

  porch:
    question: Day ${day} is over. What will tomorrow bring?
    forecast:
      right:
        text: Just as you said.
        do:
          - hits += 1
        again: true
      wrong:
        text: The village mutters.
        do:
          - misses += 1
        again: true

endings:
  keeper:
    when: hits == 3
    result: win
    text: Three true forecasts. The almanac is yours.
  quack:
    when: misses == 2
    result: lose
    text: They go back to asking the cows.
