# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
format: 1
id: zoo-season
title: Zoo Season
version: 1.0.0
description: A second summer at the safari park. The guidebook is watching, the animals have ideas, and every cheque has a string on it.
license: MIT
extends: zoo-safari
markup: true

variables:
  spirits:
    start: 6
    min: 0
    max: 10
    description: How happy the animals are. The guidebook goes by it, and so do they.

formulas:
  review_every: 4
  full_park: 12
  # An animal with none of its own kind pines.
  lonely: |-
    [s for s in animals if count(a for a in zoo if a.type == s) == 1]

routines:
  gain_star:
    do:
      - if: stars == 5
        then:
          - bank += fee
          - say: There is no sixth star, so the guidebook sends [a prize of ${money(fee)}]{good}.
          - done: true
      - stars += 1
      - say: That makes [**${plural(stars, 'star')}**]{good}.
  lose_star:
    do:
      - stars -= 1
      - say: That leaves [**${plural(stars, 'star')}**]{bad}.

triggers:
  last_warning:
    when: stars == 1
    once: true
    text: |-
      A letter comes from the county. A park with no stars is not, in law, a park. [Lose this one and you lose the licence.]{bad}
  filling_up:
    when: count(zoo) >= full_park
    once: true
    text: There is a queue for the waterhole. With ${full_park} animals or more, [spirits fall by 2 a night]{bad}, and not by 1.
  struck_off:
    when: stars == 0
    end: struck_off

endings:
  struck_off:
    result: lose
    title: Struck off on day ${day}
    text: |-
      The guidebook's next edition has a small white space where you used to be. On day ${day} a man from the county unscrews the sign that says SAFARI, and asks if he may keep it.
