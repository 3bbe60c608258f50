# A scene shows its `text`, runs the steps under `do`, and then offers `choices` or leaves by `goto`.
scenes:
  door:
    text: |-
      You are halfway to the inn when you notice what is wrong with the night. The lighthouse is dark.

      A boy runs down the path and takes hold of your sleeve.
    do:
      - backdrop: images.coast
      - tam: Gran fell on the stairs, and the mail boat is due, and I can't lift the oil!
    choices:
      help:
        label: Follow him in
        goto: kitchen
      ask:
        label: Ask how long there is
        # The choice is gone once it has been taken.
        once: true
        do:
          - tam: About ${minutes} minutes. Less, if we stand here.
          - minutes -= 2
        # Offer the same choices once more.
        again: true
      leave:
        label: Walk on to the inn
        end: walked_on

  kitchen:
    text: |-
      The keeper sits by the stove with one foot in a bucket.
    do:
      - backdrop: images.kitchen
      - maren: Never mind me. Oil is down, lamp is up.
    choices:
      listen:
        label: Ask what else you should know
        once: true
        do:
          - maren: The oil is in the *dented* can. Take the shiny one and you will be lighting vinegar.
          - minutes -= 2
        again: true
      down:
        label: Go down to the cellar
        goto: cellar
      up:
        label: Climb to the lamp
        goto: lamp_room

  cellar:
    text: |-
      Two cans stand in an inch of sea. Both smell of the cellar.
    do:
      - minutes -= 3
    question: Which do you take?
    choices:
      shiny:
        label: The shiny can
        goto: wrong_can
      dented:
        label: The dented can
        do:
          - has_oil = true
        goto: lamp_room

  wrong_can:
    text: |-
      You have carried it up forty steps before it slops on your hand.
    do:
      - tam: That's for the pickles!
      - minutes -= 5
    goto: cellar

  lamp_room:
    text: |-
      At the top the wind leans on the glass. Far out, one small green light is coming straight on.
    do:
      - backdrop: images.coast
      - minutes -= 4
    choices:
      light:
        label: Fill the lamp and light it
        # The choice is shown, but refused until this is true.
        enabled: has_oil
        reason: The lamp is dry.
        goto: lit
      ring:
        label: Ring the fog bell
        goto: bell
      down:
        label: Go down for the oil
        # The choice is hidden unless this is true.
        when: not has_oil
        goto: cellar

  bell:
    text: |-
      You haul on the rope until your arms give out.
    do:
      # One of these happens, by chance. The second is three times as likely as the first.
      - one_of:
          - weight: 1
            end: heard
          - weight: 3
            end: wrecked

  lit:
    text: |-
      The wick takes at the third match, and the beam swings out over the water.
    do:
      - backdrop: images.beam
      - tam: She's turning! Gran, she's *turning*!
      - maren: I should hope so. Now come down and put the kettle on.
    end: safe

# A choice or a scene ends the game with `end`. An ending with `when` comes by itself, as soon as that is true.
endings:
  safe:
    result: win
    title: The light
    text: |-
      The mail boat ties up at midnight. Nobody on board knows that anything was wrong.
  heard:
    result: win
    title: The bell
    text: |-
      The wind drops for the length of one stroke, and somebody hears it. The boat loses some paint, and nothing else.
  wrecked:
    when: minutes == 0
    result: lose
    title: The rocks
    text: |-
      The green light stops, and tilts. The crew wade ashore, but the letters wash up all winter.
  walked_on:
    result: neutral
    title: The inn
    text: |-
      The inn is warm. You ask for a room on the side away from the sea.
