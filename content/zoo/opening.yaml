# yaml-language-server: $schema=../../schemas/zoo.schema.json
scenes:
  opening:
    text: |-
      The paint is dry, the turnstiles are oiled, and you have ${money(bank)} in the bank. All that your zoo lacks is anything to look at.
    variables:
      to_buy:
        list: animals
    do:
      - to_buy = [s for s in animals if s.starter]
    goto: next
    scenes:
      next:
        do:
          - if: count(to_buy) > 0
            then:
              - goto: dealer
        goto: [enlarge, morning]
      dealer:
        question: How many will you buy for the ${lower(first(to_buy).name)} exhibit?
        choices:
          one:
            label: One, for ${money(first(to_buy).cost)}
            do:
              - let species = first(to_buy)
              - to_buy -= species
              - bank -= species.cost
              - spawn: species
                into: zoo
              - say: One young ${lower(species.name)} has the run of the place.
            goto: next
          two:
            label: Two, for ${money(2 * first(to_buy).cost)}
            do:
              - let species = first(to_buy)
              - to_buy -= species
              - bank -= 2 * species.cost
              - spawn: species
                into: zoo
                count: 2
              - say: Two crates marked "${species}" are unloaded, and their occupants look each other over.
            goto: next
