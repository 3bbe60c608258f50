# yaml-language-server: $schema=../../schemas/zoo.schema.json
# One day, from the morning feed to closing time. Money is rounded to the cent whenever it moves.
scenes:
  morning:
    do:
      - day += 1
      - bonus = 0
      - say: Day ${day}. ${plural(count(zoo), 'animal is', 'animals are')} waiting for breakfast.
      - for: a in zoo
        do:
          - a.age += 1
          - a.each_morning(a)
    question: Which feed today?
    choices:
      feed:
        for: f in feeds
        label: ${f}, ${money(appetite * f.price)} (${100 * min(1, f.risk / 4)}% risk of sickness)
        do:
          - feed = f
          - food_bill = round(100 * appetite * f.price) / 100
          - bank = round(100 * (bank - food_bill)) / 100
          - accounts.after_feeding = bank
          - accounts.noted_on = day
        goto: [daytime, enlarge, accounts, market, enlarge, closing]

  daytime:
    draw: daily

  enlarge:
    do:
      - for: species in animals
        do:
          - let living = count(a for a in zoo if a.type == species)
          - if: living > species.capacity
            then:
              - while: living > species.capacity
                do:
                  - species.capacity *= 2
              - message: exhibit_grows

  accounts:
    # What has moved the bank since the morning is part of the day's profit too.
    variables:
      after_feeding: 0
      noted_on: 0
    do:
      - let other = round(bank - after_feeding, 2) if noted_on == day else 0
      - say: Today's events have cost ${money(0 - other)}, which goes in the books.
        when: other < 0
      - say: Today's events have brought in ${money(other)}, which goes in the books.
        when: other > 0
      - takings = round(100 * earnings) / 100
      - bank = round(100 * (bank + takings + bonus)) / 100
      - let profit = takings + bonus + other - food_bill
      - if: profit < 0
        then:
          - say: |-
              The day's accounts: takings ${money(takings)}, bonus ${money(bonus)}, feed ${money(0 - food_bill)}.
              That is a [**loss of ${money(0 - profit)}**]{bad}, and the bank holds ${money(bank)}.
        else:
          - say: |-
              The day's accounts: takings ${money(takings)}, bonus ${money(bonus)}, feed ${money(0 - food_bill)}.
              That is a [**profit of ${money(profit)}**]{good}, and the bank holds ${money(bank)}.

  market:
    question: The dealer's van is at the gate. Buy an adult?
    choices:
      buy:
        for: species in animals
        label: ${species}, ${money(species.cost)} (earns ${money(species.cost * species.payoff)} a day)
        enabled: bank >= species.cost
        reason: You are ${money(species.cost - bank)} short.
        do:
          - bank = round(100 * (bank - species.cost)) / 100
          - spawn: species
            into: zoo
            with:
              age: adult_age
          - message: purchase
      pass:
        label: Not today
      invent:
        label: Invent a new species
        goto: invent

  closing:
    do:
      - if: bank <= 0
        then:
          - end: bankrupt
    question: The gates are shut for the night.
    choices:
      continue:
        label: Open again tomorrow
        goto: morning
      retire:
        label: Retire with ${money(bank)}
        end: retired
