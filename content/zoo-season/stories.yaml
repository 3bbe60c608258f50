# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
# Each of Safari's stories happens once, and what the player chose comes back a few days later.
patch:
  events:
    inspector:
      once: true
    film_crew:
      once: true
      do:
        - premiere.due = day + 4
    drought:
      once: true
      do:
        - golf_club.due = day + 5
      choices:
        buckets:
          label: Carry buckets all day, and neglect the rest (spirits -2)
          text: It takes nine hundred buckets. Nobody is brushed, and everybody mentions it.
          do:
            - spirits -= 2
    wedding:
      once: true
      do:
        - honeymoon.due = day + 6
    collector:
      once: true
      do:
        append:
          - postcard.due = day + 4
    breakout:
      once: true
      choices:
        terms:
          label: Negotiate, and give them the postcard stand (spirits +1)
          text: They accept. You will never again be allowed behind the counter without a reason.
          do:
            - spirits += 1

formulas:
  # For a bill that can be paid with money that the player does not have.
  debt_warning:
    takes:
      price: number
    value: |-
      '. You cannot afford it, and a debt at closing time ends the game' if price >= bank else ''

hooks:
  premiere:
    before: accounts
    when: day == premiere.due
    variables:
      due: 0
    do:
      - if: chosen('film_crew', 'scenery') > 0
        then:
          - say: The Belgians have come, in berets, to see the chewing for themselves. The guidebook is impressed.
          - gain_star()
          - done: true
    question: The film is out, explosion and all, and there are placards at the gate. What do you do?
    choices:
      amends:
        label: Pay ${money(3 * fee)} to a donkey sanctuary, in front of the cameras${debt_warning(3 * fee)}
        text: The placards are turned round. They say THANK YOU on the back, to save card.
        do:
          - bank -= 3 * fee
      brazen:
        label: Say that the animals enjoyed it, and lose a star
        text: You say it on the wireless. Behind you, audibly, something sighs.
        do:
          - lose_star()

  golf_club:
    before: accounts
    when: day == golf_club.due and has_well
    variables:
      due: 0
    text: The golf club has traced its water. Its secretary has come in person, with a dry sample of the ninth green.
    question: What do you offer him?
    choices:
      sell:
        label: Earn ${money(2 * fee)} by selling it back, and let the wallow dry (spirits -3)
        text: He pays for his own water, and thanks you. The wallow becomes a sort of biscuit.
        do:
          - bonus += 2 * fee
          - spirits -= 3
      keep:
        label: A towel (spirits +2)
        text: He leaves. Behind you, something very large gets into the wallow and says "aah".
        do:
          - spirits += 2

  honeymoon:
    before: accounts
    when: day == honeymoon.due
    variables:
      due: 0
    do:
      - if: chosen('wedding', 'private') > 0
        then:
          - say: The children who were shut out of the wedding have done a project on it. It is on at the town hall, and has graphs. Even the animals are ashamed, and [spirits fall by 3]{bad}.
          - spirits -= 3
        else:
          - say: Lady Fenella is back from her honeymoon, alone and radiant. She says that the wedding was the best part, and sends [${money(2 * fee)}]{good}.
          - bonus += 2 * fee

  postcard:
    before: accounts
    when: day == postcard.due
    variables:
      due: 0
    do:
      - if: chosen('collector', 'sell') > 0
        then:
          - say: A magazine has a picture of your ${lower(collector.wanted.name)} on a very small island, being used to hold a parasol. The guidebook takes that magazine.
          - lose_star()
        else:
          - say: The collector has told everyone about the thing that was not for sale, and they all want to see it. [Spirits rise by 3.]{good}
          - spirits += 3

  hats:
    before: closing
    when: day <= hats.until
    variables:
      until: 0
    text: The hats play their jingle all day. [Spirits fall by 1.]{bad}
    do:
      - spirits -= 1

events:
  mascot:
    deck: daily
    weight: 0.6
    once: true
    when: day >= 6 and count(zoo) > 0
    text: |-
      A man from Fizzo, the drink that is nearly orange, would like your animals to wear hats. "Only in daylight," he says. "They will hardly know. It is a very quiet jingle."
    question: Do you sign?
    choices:
      sign:
        label: Earn ${money(5 * fee)} now, for six days of hats (spirits -1 a day)
        text: The hats come in a lorry. The jingle is not very quiet.
        do:
          - bonus += 5 * fee
          - hats.until = day + 5
      decline:
        label: Show him out through the lion enclosure (spirits +1)
        text: He gets a good time for the distance. Everyone feels better.
        do:
          - spirits += 1

  foundling:
    deck: daily
    weight: 0.6
    once: true
    when: day <= 20
    text: |-
      Someone has left a bath at the gate, with two otters in it and a note. The note says "They know what they did."
    question: Do you take them in?
    choices:
      adopt:
        label: Pay ${money(fee)} for a pond, and keep them${debt_warning(fee)}
        text: By teatime they have the pond, the run of the park, and your keys.
        do:
          - bank -= fee
          - spawn: animals.otter
            into: zoo
            count: 2
            with:
              age: adult_age
      forward:
        label: Send the bath on to Chester (spirits -1)
        text: They wave until the van turns the corner. One is wearing your watch.
        do:
          - spirits -= 1
