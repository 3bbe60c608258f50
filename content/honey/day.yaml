# yaml-language-server: $schema=../../schemas/honey.schema.json
scenes:
  choose_forest:
    text: |-
      Winnie-the-Pooh has counted his honey pots twice, once from each end, and it came to Empty both times.

      "A week is ${week_of_honey} servings," he says, "if one is careful, and doesn't have visitors." So he will go the long way home, and look into things as he goes. He must be indoors by dark, and he must not be stung three times.
    question: Which way shall he go?
    choices:
      forest:
        for: m in maps
        label: ${m.name}${' (' + m.hint + ')' if m.hint != '' else ''}
        do:
          - forest = m
        goto: set_out

  set_out:
    text: ${forest.morning}
    do:
      - enter: forest
    goto: walk

  walk:
    question: Which way?
    walk:
      before:
        - clock += 1
      after:
        # This is `life -= 40 / forest.dusk`, rounded so that three thirds make exactly one.
        - life = round((life * forest.dusk - 40) * 1000) / (forest.dusk * 1000)
        - if: at_home
          then:
            - goto: homecoming
        - if: stings >= 3
          then:
            - end: stung
        - if: life <= 0
          then:
            - end: exhausted
        - if: daylight == 0
          then:
            - end: lost
        - if: daylight == floor(forest.dusk / 4)
          then:
            - message: evening

  homecoming:
    do:
      - if: honey >= week_of_honey
        then:
          - end: feast
      - if: honey < day_of_honey
        then:
          - end: starving
      - say: |-
          Pooh sets out ${plural(honey, 'serving')} along the shelf and stands back to admire them. He has won the day, and no mistake. But the week needs more: ${week_of_honey - honey} more, however he arranges the pots.
    choices:
      next_round:
        label: Sleep, and set out again in the morning
        do:
          - round += 1
          - clock = 0
          - life = 100
          - stings = 0
          - at_home = false
        goto: set_out

endings:
  feast:
    result: win
    title: ${forest.name}
    score: round(honey * 100 / round)
    text: |-
      ${honey} servings! They go all along the shelf and round the corner. Pooh tries a little from the first pot, in case it has been shaken by the journey, and then sends word to Piglet and Owl and Eeyore that there is going to be a Feast, and that they needn't bring anything but themselves.
  starving:
    result: lose
    text: |-
      Pooh is home, with ${plural(honey, 'serving') if honey > 0 else 'nothing at all'} to show for it. By bedtime he is looking into the pots again, in case one of them has a further end that he hasn't been to. It is going to be a long, thin sort of week.
  stung:
    result: lose
    text: |-
      One sting may be an accident, and two a misunderstanding. At three, Pooh begins to think that the bees mean something by it. He sits down in a muddy place until Christopher Robin comes to fetch him, and there is no more walking today.
  exhausted:
    result: lose
    text: |-
      Pooh's legs have been saying something for quite a while, and now they say it properly. He sits down under a tree, just until he has thought what to do next, and that is where Piglet finds him in the morning.
  lost:
    result: lose
    text: |-
      The last of the light goes out of the Forest, and all the trees turn into the same tree. Pooh walks past it several times. "I am not lost," he tells it, "but I am afraid that my house is."
