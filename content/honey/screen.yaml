# yaml-language-server: $schema=../../schemas/honey.schema.json
panels:
  pooh:
    title: Day ${round}
    when: on_map()
    rows:
      - gauge: honey
        label: Honey
        max: week_of_honey
        text: ${honey} of ${week_of_honey}
        color: yellow
      - gauge: life
        label: Life
        text: ${ceil(life)}
        color: green
      - gauge: daylight
        label: Daylight
        max: forest.dusk
        text: ${plural(daylight, 'move')}
        color: cyan
      - 'Stings: ${stings} of 3'
      - when: honey >= week_of_honey and not at_home and not ended()
        text: Enough honey. Go Home!
        color: bright-yellow
