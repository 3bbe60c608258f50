# yaml-language-server: $schema=../../../schemas/boss.schema.json
# A pattern that repeats: Sickle (leap), Fan (bow), Kiss (step aside).
# The text names the figure just danced and never the next, so the player has to keep count.
boss_cards:
  dowager:
    name: The Dowager Lady Sedge
    picture: dowager
    deaths:
      - Mown
      - Fanned
      - Kissed

images:
  dowager:
    file: pictures/dowager.svg
    description: A mantis in a tiara and a ball gown
    art: |2-
          \ vVv /
          (O)_(O)
       /\   \v/   /\
      /  \__ooo__/  \
      V     )_(     V
          /~~~~~\
        /~~~~~~~~~\
  ballroom:
    file: pictures/ballroom.svg
    description: A ballroom, empty but for a fan and a pair of boots

events:
  dowager:
    deck: bosses
    weight: ledger_odds(boss_cards.dowager)
    variables:
      lame: false
      skipped: false
    text: |-
      It is generally allowed that the Dowager Lady Sedge, though a mantis, and eleven feet high, dances beautifully. You find her finishing a partner.

      The Sickle sweeps off his feet. The Fan sweeps off his head. The Kiss, delivered straight ahead with the eyes shut, tidies away the rest.

      "Again from the top," she tells the band. "It is the only dance I know."
    do:
      - backdrop: images.ballroom
      - foe = 'The Dowager Lady Sedge'
      - |-
        kit += 'a dance card: Sickle, Fan, Kiss'
    question: The first figure begins. You...
    choices:
      bow:
        label: Bow low
        text: The Sickle, meeting more of you than it expected, sweeps you bodily under her skirts.
        goto: skirts
      aside:
        label: Step aside
        text: The Sickle is wider than that. It clips your heels and tosses you among the refreshments.
        goto: supper
      leap:
        label: Leap
        text: The Sickle passes beneath you, and polishes the floor.
        do:
          - flair += 10
        goto: conversation

    scenes:
      conversation:
        text: |-
          "You have been taught," says her ladyship, with the first warmth she has shown to anything alive. "Have you family? Would they make enquiries?"

          A very small clergyman has come in, and is finding his place in a book. She turns upon the beat, and her elbow goes back.
        question: The next figure. You...
        choices:
          leap:
            label: Leap, since it answered so well before
            text: The flat of the Fan meets you in mid-air and serves you over a railing.
            goto: gallery
          bow:
            label: Bow low
            text: The Fan goes over, and shortens a row of candles.
            do:
              - flair += 10
            goto: banns
          aside:
            label: Step aside
            text: The Fan hooks your collar in passing and reels you in.
            goto: clasp

      skirts:
        text: |-
          No person of delicacy would describe the place. It is a dome of whalebone, proof against artillery, in which four green legs are keeping excellent time.

          The hem lifts as she turns. Outside, something is being unfolded.
        question: The next figure. You...
        choices:
          crawl:
            label: Crawl out, and stay on all fours
            text: The Fan goes by far overhead. It is taken for a very deep bow, and admired.
            do:
              - flair += 5
            goto: banns
          stab:
            label: Stab upward
            text: |-
              Whalebone. Without interrupting the Fan, a hind leg removes you from the premises and over a railing.
            goto: gallery
          spring:
            label: Spring out and stand tall
            text: The Fan takes an inch off your hair and gathers up the remainder.
            goto: clasp

      supper:
        text: |-
          You get to your feet on top of the supper table, which is laid for one, with no food but the condiments. It is a very high table. Your ankles are now just where your neck used to be.

          Her ladyship, who alters her figures for nobody, comes round again.
        question: The next figure. You...
        choices:
          bow:
            label: Bow low
            text: You lower yourself exactly into the Fan, which scoops you up like a crumb.
            goto: clasp
          tureen:
            label: Crouch behind the tureen
            text: The Fan clears the table. You and the tureen come down behind a railing.
            goto: gallery
          leap:
            label: Leap
            text: The Fan skims the cloth beneath you. You alight on the floor, holding the pepper.
            do:
              - kit += 'the pepper pot'
              - flair += 15
            goto: banns

      banns:
        text: |-
          "Dearly beloved," says a small voice at your back. The clergyman has forty of these to his credit, and can get through the service in two bars.

          "I will," says her ladyship. "And so will this." She squares her shoulders to you.
        question: The next figure. You...
        choices:
          aside:
            label: Step aside
            text: The Kiss goes by like a mail coach. The parish is understood to be vacant.
            do:
              - flair += 10
            goto: encore
          bow:
            label: Bow low
            text: The Kiss grazes the top of your head, which is sufficient in law.
            goto: wedded
          leap:
            label: Leap
            text: The Kiss lands on your boot, which is sufficient in law.
            goto: wedded

      gallery:
        text: |-
          This is the musicians' gallery. The band are forty gentlemen in wedding clothes, without a head among them, and they play whatever is on the one stand, exactly as it lies.

          A great green face rises over the rail, dead ahead. Below, a clergyman is gabbling.
        question: The next figure. You...
        choices:
          cello:
            label: Duck behind the cello
            text: The Kiss goes through the cello and touches your nose, which is sufficient in law.
            goto: wedded
          score:
            label: Step aside, turning the music upside down
            text: The Kiss takes a bassoon. You slide down a pillar to the floor.
            do:
              - flair += 20
            goto: backwards
          vault:
            label: Vault sideways over the rail
            text: The Kiss takes an oboe. You land on the floor, more or less in time.
            goto: encore

      clasp:
        text: |-
          You are held to her bosom, with your feet off the floor and one arm free. Stepping anywhere is out of the question.

          A clergyman is reading something very fast. Her ladyship wears a corsage the size of a hedge, and has shut her eyes.
        question: The next figure. You...
        choices:
          limp:
            label: Swoon
            text: The Kiss catches you on the ear as you sag, which is sufficient in law.
            goto: wedded
          corsage:
            label: Put the corsage where your face was
            text: The Kiss takes eleven pounds of gardenias. "Vegetable," she says, and drops you.
            do:
              - flair += 10
            goto: encore
          object:
            label: State a just impediment
            text: It is noted. The Kiss removes your eyebrows, which is sufficient in law.
            goto: wedded

      wedded:
        text: |-
          You are married. Footmen stand you on the cake, where you sink to the ankles.

          "It is the custom," says your wife, "that the happy party may make one request of the band. They generally ask it to stop, which it cannot. Nobody has thought to ask it to go back."
        do:
          - kit += 'a wife'
        question: She comes round to the top of the dance. You...
        choices:
          stop:
            label: Ask the band to stop
            goto: mown
          leap:
            label: Leap out of your boots
            text: The Sickle cuts the cake, and your boots, into neat slices.
            goto: compliments
          reverse:
            label: Ask for the same tune backwards
            text: Her arm halts an inch from the icing. You climb down.
            do:
              - flair += 15
            goto: backwards

      encore:
        do:
          - skipped = chance(0.5)
          - say: |-
              The dance is complete and you are not dead, a circumstance for which there is no precedent. The band, who have no heads, are thrown into some confusion.

              ${'They turn over two pages at once, and go on with the first figure left out.' if skipped else 'They drop the music, pick it up, and begin correctly at the beginning.'} Her ladyship follows them, as she must.
        question: She bears down on you. You...
        choices:
          leap:
            label: Leap
            do:
              - if: skipped
                then:
                  - goto: beheaded
              - say: The Sickle hisses under you.
              - flair += 10
            goto: compliments
          aside:
            label: Step aside
            do:
              - if: skipped
                then:
                  - say: The Fan finds your sword, and keeps it.
                  - kit -= 'a sword'
                  - goto: confidence
              - say: The Sickle takes three toes.
              - lame = true
              - kit += 'a limp'
            goto: compliments
          bow:
            label: Bow low
            do:
              - if: not skipped
                then:
                  - goto: mown
              - say: The Fan sighs over you.
              - flair += 10
            goto: confidence

      compliments:
        text: |-
          "Nobody has ever lasted so long," says her ladyship. "I hardly know what one talks about. Do you find the room warm?"

          At this distance you perceive that her slippers are worn quite through, and that there is a groove in the marble, a foot deep, in the shape of the dance.
        question: The next figure. You...
        choices:
          leap:
            label: Leap
            enabled: not lame
            goto: beheaded
          bow:
            label: Bow low
            text: The Fan stirs the hair on your neck.
            do:
              - flair += 10
            goto: confidence
          aside:
            label: Step aside, with your guard up
            text: The Fan finds your sword, and keeps it.
            do:
              - kit -= 'a sword'
            goto: confidence

      backwards:
        text: |-
          The band inhales a chord. Her ladyship takes back the Kiss, and proceeds to dance the whole thing in reverse.

          The effect is remarkable. A head flies out of her mouth and back on to a violinist who had been managing without. She is nine feet high, and then seven, and her dress is coming back into fashion.
        question: The next figure, going backwards. You...
        choices:
          bow:
            label: Bow low
            text: The Fan passes over you, hilt first.
            do:
              - flair += 15
            goto: debutante
          leap:
            label: Leap
            goto: beheaded
          aside:
            label: Step aside
            text: The Fan takes your sword, and its draught blows the music right. Her years return.
            do:
              - kit -= 'a sword'
            goto: confidence

      debutante:
        text: |-
          The band, who prove to be her forty husbands, all have their heads again. She is a bride; she is a schoolgirl; she is four inches long, bright green, and as sharp as a razor.

          "I never wanted to dance," she pipes. "It was they who would not stop." But she has one figure left.
        question: Still going backwards, she darts in. You...
        choices:
          aside:
            label: Step aside
            text: The Sickle takes three toes. The band runs out of page, and plays her forward ninety years to the end of a Fan.
            do:
              - lame = true
              - kit += 'a limp'
            goto: confidence
          leap:
            label: Leap
            text: |-
              The smallest Sickle in the world goes under your feet. What goes up, however, must come down.

              It is the only time in her life that a partner has trodden on her, and it is enough.
            do:
              - flair += 40
            end: victory
          bow:
            label: Bow low
            text: You bring yourself down to where she can reach.
            goto: mown

      confidence:
        text: |-
          "I shall tell you a secret," she murmurs. "I ought to have died sixty years ago. But one cannot leave during a dance, and the band are my late husbands, and they will not stop. They think it is funny."

          Their gallery stands on one wormy pillar, directly behind you. She shuts her eyes.
        question: The next figure. You...
        choices:
          point:
            label: Stand firm and hold out your sword
            enabled: "'a sword' in kit"
            text: It goes right through her. "I did explain," she says, and completes the figure.
            goto: kissed
          aside:
            label: Step aside
            do:
              - if: chance(0.5)
                then:
                  - say: The Kiss takes the pillar clean out.
                  - flair += 10
                  - goto: silence
            goto: overtime
          pepper:
            when: "'the pepper pot' in kit"
            label: Season her
            text: The Kiss becomes a sneeze, and the sneeze removes the pillar.
            do:
              - flair += 30
            goto: silence
          bow:
            label: Bow low, in sympathy
            goto: kissed

      overtime:
        text: |-
          The Kiss takes most of the pillar. Forty gentlemen lurch, recover, and play on, supported by one splinter at about the height of your ankle.

          "Oh, well tried," says her ladyship wretchedly, and is carried round to the top of the dance.
        question: You stand by the splinter. You...
        choices:
          leap:
            label: Leap
            enabled: not lame
            text: The Sickle passes under you, and through the splinter.
            do:
              - flair += 10
            goto: silence
          chop:
            label: Stoop and snap the splinter yourself
            goto: mown
          haul:
            label: Haul yourself up by the curtain
            do:
              - if: chance(0.25)
                then:
                  - say: The curtain comes down, and you with it.
                  - goto: mown
              - say: The Sickle misses your soles and finds the splinter.
            goto: silence

      silence:
        text: |-
          The gallery comes down in one long chord. In the quiet, Lady Sedge walks to a little gilt chair that she has been looking at for sixty years.

          "Thank you," she says. "I believe I shall sit this one out." She is dust before the cushion has finished sinking.${' You inherit the house.' if 'a wife' in kit else ''}
        end: victory

      # The deaths.
      mown:
        text: |-
          It is the Sickle. You are gathered in like barley, and the footmen, who have a way of doing it, stand you in the hall in two sheaves.

          The county paper reports that you were carried away by the dancing.
        do:
          - ledger_cause = 'Mown'
        end: defeat

      beheaded:
        text: |-
          It is the Fan, and you leap a little too late to be missed and too early to be spared. Your head comes to rest in the punch, where it has a good view of the rest of you being handed a viola.

          You have never played before. It does not seem to matter, with the viola.
        do:
          - ledger_cause = 'Fanned'
        end: defeat

      kissed:
        text: |-
          It is a long Kiss, and begins at the top.

          Her ladyship wears black for you until the end of the bar. Asked afterwards what you were like, she considers, and says that you were a little like pheasant.
        do:
          - ledger_cause = 'Kissed'
        end: defeat
