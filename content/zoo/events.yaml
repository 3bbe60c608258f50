# yaml-language-server: $schema=../../schemas/zoo.schema.json
# One of these happens each day. Those without a `chance` share what sickness leaves.
events:
  sickness:
    deck: daily
    chance: feed.risk / 4
    do:
      - if: count(zoo) == 0
        then:
          - message: sickness_in_empty_zoo
        else:
          - let victim = pick(zoo)
          - remove: victim
          - message: sickness

  boom:
    deck: daily
    do:
      - let amount = random(250, 500)
      - let total = amount * count(a for a in zoo if a.star)
      - let owned = [s for s in animals if s.star and any(a.type == s for a in zoo)]
      - let stars = lower(join(owned, ' and '))
      - bonus += total
      - if: total > 0
        then:
          - message: boom
        else:
          - message: boom_without_stars

  birth:
    deck: daily
    do:
      - let parents = [s for s in animals if any(a.type == s and a.age >= adult_age for a in zoo)]
      - if: count(parents) == 0
        then:
          - message: birth_without_adults
        else:
          - let species = pick(parents)
          - spawn: species
            into: zoo
            count: species.babies
            with:
              age: 0
          - message: birth

  quiet:
    deck: daily
    do:
      - message: quiet
