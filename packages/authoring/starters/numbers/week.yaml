# A scene shows its `text`, runs the steps under `do`, and then offers `choices` or leaves by `goto`.
scenes:
  opening:
    text: |-
      You have a stall on the promenade, and ${plural(coins, 'coin')}. The landlord comes in ${plural(days, 'day')}, and he wants ${rent}.

      Whatever you stock in the morning is sold or spoilt by night.
    goto: morning

  morning:
    text: |-
      Day ${day}. You take down the shutters, and look at the sky.
    do:
      - forecast = pick([20, 50, 80])
    question: The chance of rain is ${forecast}%. What do you stock?
    choices:
      stock:
        # One choice for each of the goods in goods.yaml.
        for: good in goods
        label: ${good.name}, for ${plural(good.cost, 'coin')}
        # The choice is shown, but refused until this is true.
        enabled: coins >= good.cost
        reason: The till will not stretch to it.
        do:
          - coins -= good.cost
          - if: chance(forecast / 100)
            then:
              - say: It pours. You take ${plural(good.in_rain, 'coin')}.
              - coins += good.in_rain
            else:
              - say: The sun shines. You take ${plural(good.in_sun, 'coin')}.
              - coins += good.in_sun
      comb:
        label: Shut the stall and comb the beach
        text: You find a coin in the sand.
        do:
          - coins += 1
    # After any of the choices, these two scenes are played in turn.
    next:
      - afternoon
      - night

  afternoon:
    # One of the events in events.yaml, by chance.
    draw: afternoon

  night:
    do:
      - if: day < days
        then:
          - day += 1
          - goto: morning
      - if: coins >= rent
        then:
          - end: paid
    end: evicted

endings:
  paid:
    result: win
    title: Rent paid
    score: coins
    text: |-
      The landlord counts out his ${rent}, twice. The stall is yours for another week.
  evicted:
    result: lose
    title: Moved on
    score: coins
    text: |-
      You are ${plural(rent - coins, 'coin')} short. By morning someone is selling hats where you stood.
