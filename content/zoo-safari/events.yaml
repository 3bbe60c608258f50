# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
# These join Zoo Tycoon's deck `daily`. A choice with no exit lets the day go on.
events:
  inspector:
    deck: daily
    weight: 0.8
    when: stars < 5
    text: |-
      A woman in a beige raincoat has bought one ticket, declined the map, and begun measuring the scones. The guidebook has sent its inspector.
      She is making for the feed store, where today's sacks all say ${feed}.
    question: What do you do about her?
    choices:
      tour:
        label: Show her everything, feed store and all
        do:
          - if: feed.price > 1 or (feed.price == 1 and chance(0.5))
            then:
              - stars += 1
              - say: She tastes a pellet, thinks about it, and has another. [You gain a star]{good}.
            else:
              - if: feed.price < 1
                then:
                  - stars -= 1
                  - say: She reads the side of the sack aloud, as far as "and other sweepings". [You lose a star]{bad}.
                else:
                  - say: She writes "adequate" and underlines it, which somehow makes it worse.
      lunch:
        label: Pay ${money(fee)} to head her off with a very good lunch
        enabled: bank > fee
        reason: You cannot afford that kind of lunch.
        do:
          - bank -= fee
          - if: chance(0.75)
            then:
              - stars += 1
              - say: By the third pudding she has seen all that she needs to. [You gain a star]{good}.
            else:
              - say: She eats the lot, asks for a receipt, and reviews the lunch.
      hide:
        label: Hide in the reptile house until she has gone
        text: It is warm in there, and nobody asks you anything. The guidebook reprints last year's entry.

  film_crew:
    deck: daily
    weight: 0.6
    when: count(zoo) > 0
    text: |-
      A director in riding boots needs Africa by Thursday and cannot afford the fare. "One tiny stampede," he says. "One tiny explosion. I have hardly ever lost an animal."
    question: On what terms?
    choices:
      stampede:
        label: Earn ${money(3 * fee)}, and let him have his explosion
        do:
          - bonus += 3 * fee
          - if: chance(0.5)
            then:
              - let runaway = pick(zoo)
              - remove: runaway
              - stars -= 1
              - say: It is not tiny. One ${lower(runaway.name)} [is last seen passing Telford]{bad}, and the papers [take a star off you]{bad}.
            else:
              - say: The animals watch the explosion with interest and go on eating. He has to run the film fast, but he pays.
      scenery:
        label: Earn ${money(fee)}, and let him film them standing still
        text: He shoots six hours of chewing. It later wins a prize in Belgium.
        do:
          - bonus += fee

  drought:
    deck: daily
    weight: 0.6
    when: count(zoo) > 0 and not has_well
    text: |-
      The waterhole has shrunk to a puddle, and the animals are standing round it like people at a bus stop. It will not be the last dry day of the summer.
    question: Where will you find water?
    choices:
      drill:
        label: Pay ${money(2 * fee)} for a well, and be done with droughts
        enabled: bank > 2 * fee
        reason: The driller wants his money first.
        text: At ninety feet the drill strikes water, and at ninety-one the pipe to the golf club. You keep both.
        do:
          - bank -= 2 * fee
          - has_well = true
      tanker:
        label: Pay ${money(fee)} for a tanker
        enabled: bank > fee
        reason: The driver wants his money first.
        text: The tanker last carried lemonade. Nobody complains.
        do:
          - bank -= fee
      wait:
        label: This is England, so wait for rain
        do:
          - if: chance(0.35)
            then:
              - say: You hang out some washing, and it pours within the hour.
            else:
              - let victim = pick(zoo)
              - remove: victim
              - stars -= 1
              - say: Not a drop. A van from the welfare society takes away [one ${lower(victim.name)} and one of your stars]{bad}.

  cheap_lion:
    deck: daily
    weight: 0.6
    once: true
    when: bank > animals.lion.cost / 2
    text: |-
      A man in a lay-by has a lion in a horsebox, half price, no questions. Through the slats you can see a magnificent mane. From inside comes a sound that he says is a roar, and that you would have called a woof.
    question: Is it a bargain?
    choices:
      buy:
        label: Pay him ${money(animals.lion.cost / 2)} before he changes his mind
        do:
          - bank -= animals.lion.cost / 2
          - one_of:
              - text: It is a lion with a cough. Honey and lemon put that right.
                do:
                  - spawn: animals.lion
                    into: zoo
                    with:
                      age: adult_age
              - weight: 4
                text: It is a mastiff in a hearthrug. His name is Gerald, and he lives with you now.
      stick:
        label: Throw a stick, and watch the horsebox
        do:
          - if: chance(0.8)
            then:
              - bonus += fee
              - say: The horsebox wags. The police have been after this man for months, and there is [a reward of ${money(fee)}]{good}.
            else:
              - say: Nothing stirs. The man drives off in a huff, and next week there is a fine new lion at Chester.

  wedding:
    deck: daily
    weight: 0.6
    when: count(zoo) > 0
    text: |-
      Lady Fenella Thrupp wishes to be married among your animals this afternoon. She would like the public kept out, and the animals to be in cream.
    question: What do you tell her?
    choices:
      private:
        label: Earn ${money(3 * fee)} by shutting the gates, and lose a star
        text: Three coachloads of children press their faces to the railings and watch other people eat cake. One of their teachers writes to the guidebook.
        do:
          - bonus += 3 * fee
          - stars -= 1
      public:
        label: She may marry here for nothing, if everyone can come
        text: Two thousand strangers throw rice. Something eats the bouquet, the photograph goes round the world, and [you gain a star]{good}.
        do:
          - stars += 1

  collector:
    deck: daily
    weight: 0.6
    when: count(zoo) > 1
    variables:
      wanted:
        of: animals
    do:
      - let dearest = max(a.cost for a in zoo)
      - wanted = first(a.type for a in zoo if a.cost == dearest)
      - say: A helicopter lands on the picnic area. The passenger owns an island, and feels that it lacks something. He points at your best ${lower(wanted.name)}.
    question: He offers ${money(1.25 * wanted.cost)}. With ${plural(deadline - day, 'day')} to go, will you sell?
    choices:
      sell:
        label: Sell, and take his ${money(1.25 * wanted.cost)}
        text: It leaves in a sling, revolving slowly, with the look of one who always expected to go up in the world.
        do:
          - let sold = first(a for a in zoo if a.type == wanted)
          - remove: sold
          - bonus += 1.25 * wanted.cost
      keep:
        label: It is not for sale
        text: He has never heard the phrase, and has his secretary write it down.

  breakout:
    deck: daily
    weight: 0.6
    when: any(a.type == animals.meerkat for a in zoo)
    text: |-
      The meerkats have tunnelled into the gift shop and posted a sentry on the till. A crowd is gathering. So far the shop's figures are slightly up.
    question: How do you take it back?
    choices:
      builders:
        label: Pay ${money(fee)} to close the shop and concrete the floor
        enabled: bank > fee
        reason: Concrete costs money.
        text: They go quietly. One of them is wearing a pencil sharpener.
        do:
          - bank -= fee
      tickets:
        label: Earn ${money(fee)} by leaving them there and selling tickets
        do:
          - bonus += fee
          - if: chance(0.3)
            then:
              - stars -= 1
              - say: You take [${money(fee)}]{good} before one of them bites a magistrate. [That costs you a star]{bad}.
            else:
              - say: You take [${money(fee)}]{good}. At five they cash up and go home by themselves.

  old_friend:
    deck: daily
    weight: 0.6
    once: true
    when: day <= 15
    text: |-
      A very old man in a very good hat asks for Marjorie, and takes the news badly. They once crossed the Kalahari in a bread van. "I could lend you something," he says. "But I sold my debts to Grimsdyke, so it would go on his bill, doubled."
    question: Will you borrow?
    choices:
      borrow:
        label: Take ${money(5000)} now, and add ${money(10000)} to the target
        text: He counts it out of the hat.
        do:
          - bank += 5000
          # A loan is no profit.
          - accounts.after_feeding += 5000
          - target += 10000
      tea:
        label: Give him tea, and ask about the bread van
        text: It takes until dusk, and you would not have missed a word.

variables:
  has_well: false
