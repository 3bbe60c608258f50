# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
# Hooks add to the day without changing its scenes. Both of these run before closing time, by `order`.
hooks:
  wear_and_tear:
    before: closing
    when: count(zoo) > 0
    do:
      # Being looked at all day is tiring, and more so in a full park.
      - spirits -= 2 if count(zoo) >= full_park else 1
      - if: count(lonely) > 1
        then:
          - spirits -= 1
          - say: The ${lower(join(lonely, ' and the '))} have nobody of their own kind, and [it is getting them down]{bad}.

  # A star won or lost wipes the slate, so each one has to be earned afresh.
  review:
    before: closing
    order: 1
    when: day % review_every == 0
    do:
      - first_of:
          - when: spirits >= 7
            do:
              - message: good_review
              - gain_star()
              - spirits = 5
          - when: spirits <= 3
            do:
              - message: bad_review
              - lose_star()
              - spirits = 5
          - text: The guidebook calls, and finds the animals "bearing up".
