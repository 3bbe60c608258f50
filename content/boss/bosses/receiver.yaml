# yaml-language-server: $schema=../../../schemas/boss.schema.json
# A resource to spend: three possessions, each good once. Whatever is paid to him becomes his weakness,
# but the fourth attack takes no payment, so one of them is better kept.
boss_cards:
  receiver:
    name: Mr Skerritt, Official Receiver
    picture: receiver
    deaths:
      - Compounded
      - Filed
      - Paid in instalments
      - Returned opened
      - Cancelled

images:
  receiver:
    file: pictures/receiver.svg
    description: An empty suit with a bowler hat, spectacles and a huge rubber stamp
    art: |2-
          _.-._
         '-----'    _
           o-o     (_)
                    |
        .-\ V /-. __|__
       /|  \|/  |\PAID |
       ||   o   | '----'
  office:
    file: pictures/office.svg
    description: An office walled with filing cabinets, with lilies on the desk

events:
  receiver:
    deck: bosses
    weight: ledger_odds(boss_cards.receiver)
    variables:
      solid: false
      angry: false
      sneezing: false
    text: |-
      An office, with lilies. Behind the desk is a grey suit with nobody much in it; the lamp shines straight through.

      "Skerritt, Official Receiver. You have been living beyond your means. Each blow may be settled with one possession. What I take, I have, and you have not. I advise keeping something back."

      He raises a rubber stamp the size of an anvil.
    do:
      - backdrop: images.office
      - foe = 'Mr Skerritt, Official Receiver'
      - kit += ['your shadow', 'your temper', 'your hay fever']
    question: First notice. You...
    choices:
      sword:
        label: Pay nothing, and run him through
        text: It is like stabbing a Wednesday. "Received with thanks," he says, and the hilt is in his hand.
        do:
          - kit -= 'a sword'
        goto: fencing
      shadow:
        label: Pay with your shadow
        goto: [takes_shadow, strangler]
      temper:
        label: Pay with your temper
        goto: [takes_temper, tantrum]
      hay_fever:
        label: Pay with your hay fever
        goto: [takes_hay_fever, gale]

    scenes:
      # The three payments. Each goes on to whichever scene is waiting.
      takes_shadow:
        text: He peels it off your heels and steps into it. A thing with a shadow must be solid. His chair creaks.
        do:
          - kit -= 'your shadow'
          - solid = true

      takes_temper:
        text: He draws it out of you like a hot wire, and swallows it. "Received," he says, "with BLOODY thanks."
        do:
          - kit -= 'your temper'
          - angry = true

      takes_hay_fever:
        text: Your head clears for the first time since you were six. He looks at the lilies, and begins to stream.
        do:
          - kit -= 'your hay fever'
          - sneezing = true

      fencing:
        text: |-
          "One sword, with the skill to use it." He tries a pass, and frowns. "This was described as skill."

          He comes round the desk in your own stance. You know it well. You have never in your life been able to resist looking where somebody points.
        question: Second notice, point first. You...
        choices:
          parry:
            label: Parry with the desk diary
            text: He cuts you out of March, April and May, and backs you against the stationery cupboard.
            goto: tape
          point:
            label: Point behind him
            text: He looks. You take back your sword and retreat through a steel door.
            do:
              - kit += 'a sword'
              - flair += 15
            goto: vault
          temper:
            label: Pay with your temper
            goto: [takes_temper, tape]

      strangler:
        text: |-
          Your shadow, under new management, stretches across the carpet and up your front. It was always good with its hands; you taught it the rabbit and the swan. It does the noose.

          It is very black and sharp, there being only the one lamp.
        question: Second notice, round the throat. You...
        choices:
          temper:
            label: Pay with your temper
            goto: [takes_temper, tape]
          hay_fever:
            label: Pay with your hay fever
            goto: [takes_hay_fever, tape]
          lamp:
            label: Kick over the lamp
            text: No lamp, no shadow. You breathe again, free of charge.
            do:
              - flair += 10
            goto: dark

      tantrum:
        text: |-
          He has never had one before, and has no idea how to keep it. He bites through a ruler. He signs three letters without reading them. Then he picks up the filing cabinet, A to K.

          You watch with mild interest. You have never felt so able to wait until the last moment.
        question: Second notice, airborne. You...
        choices:
          stroll:
            label: Wait, then take one small step
            text: A to K bursts a steel door behind you. You stroll through it ahead of L to Z.
            do:
              - flair += 10
            goto: vault
          shadow:
            label: Pay with your shadow
            goto: [takes_shadow, tape]
          hay_fever:
            label: Pay with your hay fever
            goto: [takes_hay_fever, tape]

      gale:
        text: |-
          "I cannot see to read," he says thickly. "How did you live?" Then he sneezes, and nine thousand unpaid invoices leave the desk edge first.

          They shave the hatstand to a pencil. He is aiming everywhere but at the lilies, which he cannot bear to face.
        question: Second notice, in triplicate. You...
        choices:
          shadow:
            label: Pay with your shadow
            goto: [takes_shadow, tape]
          lilies:
            label: Dive into the lilies
            text: So that is what they smell like. Behind them is a steel door, and you crawl through.
            do:
              - flair += 10
            goto: vault
          temper:
            label: Pay with your temper
            goto: [takes_temper, tape]

      tape:
        text: |-
          A cupboard opens, and red tape comes out of it like a nest of eels. It has you to the waist. Printed along it, over and over, are the words VOID IF SIGNED.

          "After this I must pass your account to people who do not take payment," says Mr Skerritt.
        question: Third notice, tightening. You...
        choices:
          cut:
            label: Cut through the red tape
            enabled: "'a sword' in kit"
            text: Many have promised to. It closes over your sword and refers it to a committee, dropping you.
            do:
              - kit -= 'a sword'
            goto: interest
          shadow:
            label: Pay with your shadow
            enabled: "'your shadow' in kit"
            goto: [takes_shadow, bailiff]
          temper:
            label: Pay with your temper
            enabled: "'your temper' in kit"
            goto: [takes_temper, bailiff]
          hay_fever:
            label: Pay with your hay fever
            enabled: "'your hay fever' in kit"
            goto: [takes_hay_fever, interest]
          sign:
            label: Snatch his pen and sign it
            text: The tape drops dead. He looks at you as if you had done this before.
            do:
              - flair += 10
              - if: "'your temper' in kit"
                then:
                  - goto: interest
            goto: bailiff

      vault:
        text: |-
          The strongroom. Here is everything he ever took: singing voices, good knees, a whole shelf of fathers' approval. It stands in three great racks, marked LIQUID ASSETS, FALLING DUE and FIXED ASSETS.

          Mr Skerritt appears in the doorway and pulls a lever marked CRASH.
        question: Third notice, from above. You shelter under...
        choices:
          liquid:
            label: Liquid Assets
            text: They burst. You are washed back into the office without your sword. He rings a little bell.
            do:
              - kit -= 'a sword'
            goto: bailiff
          due:
            label: Falling Due
            text: They do. You are dug out and returned to the office, and charged for the digging.
            goto: interest
          fixed:
            label: Fixed Assets
            text: Nothing stirs. You go back to the office with something that was put by for a rainy day.
            do:
              - kit += 'an umbrella'
              - flair += 10
            goto: interest

      dark:
        text: |-
          In the blackness, somebody who has never had shins discovers the coal scuttle.

          "I have the bill spike," says Mr Skerritt, when he can speak, "and I am going to file you on it." Each of his new feet squeaks. They are squeaking from the left.
        question: Third notice, somewhere. You...
        choices:
          left:
            label: Thrust to the left
            text: |-
              Right through the waistcoat. He relights the lamp. "That would be fatal," he says, "if I owned a death."
            do:
              - flair += 15
            goto: bailiff
          right:
            label: Thrust to the right
            text: Your sword sticks fast in the wall, and the spike in your shoulder. He relights the lamp.
            do:
              - kit -= 'a sword'
            goto: interest

      interest:
        text: |-
          "There is also the interest, which cannot be settled."

          A penny drops on your head. Then two. Then four. By the time you have worked out where this is going, it is coming down like a copper waterfall, out of a hatch that one really furious blow might jam.
        question: Final notice, compounding. You...
        choices:
          pocket:
            label: Fill your pockets and pay him with those
            goto: compounded
          umbrella:
            when: "'an umbrella' in kit"
            label: Put up the umbrella
            text: It was saved for exactly this. The shower passes.
            do:
              - flair += 15
            goto: small_print
          temper:
            label: Lose your temper at the hatch
            enabled: "'your temper' in kit"
            text: You lose it for good, along with a chair. The hatch jams.
            do:
              - kit -= 'your temper'
              - flair += 10
            goto: small_print
          shadow:
            label: Leave your shadow standing there, and slip aside
            enabled: "'your shadow' in kit"
            text: It is buried under four million pounds. It would have liked that.
            do:
              - kit -= 'your shadow'
              - flair += 10
            goto: small_print
          climb:
            label: Try to stay on top of it
            do:
              - if: chance(0.6)
                then:
                  - goto: compounded
              - say: You scramble until the mint runs dry.
            goto: small_print

      bailiff:
        text: |-
          "Mr Mote will see you now. He does not take payment."

          The dust of every closed file in the building gets up, and puts on a bowler hat. It is eight feet tall, extremely dry, and too short-sighted to tell one dark shape from another. It reaches for you.
        question: Final notice, by hand. You...
        choices:
          sneeze:
            label: Breathe in, and let your hay fever answer
            enabled: "'your hay fever' in kit"
            text: It is the sneeze of a lifetime, and cures you. The hat lands alone.
            do:
              - kit -= 'your hay fever'
              - flair += 10
            goto: small_print
          explain:
            label: Explain that there has been a mistake
            goto: filed
          shadow:
            label: Push your shadow forward
            enabled: "'your shadow' in kit"
            text: Mr Mote marches it away by the collar. It goes quietly.
            do:
              - kit -= 'your shadow'
              - flair += 10
            goto: small_print
          vase:
            label: Fling the water from the lilies
            do:
              - if: chance(0.6)
                then:
                  - say: It is a small vase.
                  - goto: filed
              - say: Mr Mote sits down slowly, as mud.
            goto: small_print

      small_print:
        text: |-
          "Then I ${'BLOODY WELL ' if angry else ''}foreclose." He opens a door-sized ledger, to shut you in. On your page, under Sundries, is something you forgot you owned: ONE DEATH, UNUSED. His page lists none. That is how he has lasted.

          He would never accept it while calm and able to read. ${'He is not at his best.' if angry or sneezing else 'At present he is both.'}
        question: The covers swing together. You...
        choices:
          death:
            label: Pay with "Sundries"
            goto: receipt
          temper:
            label: Pay with your temper, Sundries tucked inside
            when: "'your temper' in kit"
            goto: [takes_temper, receipt]
          hay_fever:
            label: Pay with your hay fever, Sundries tucked inside
            when: "'your hay fever' in kit"
            goto: [takes_hay_fever, receipt]
          time:
            label: Ask for time to pay
            goto: instalments

      receipt:
        do:
          - if: not (angry or sneezing)
            then:
              - say: He is calm, and he can see. He reads it twice.
              - goto: returned
          - if: chance(0.05)
            then:
              - say: By sheer habit, his eye snags on the last line.
              - goto: returned
          - say: He signs unread.
          - flair += 10
        goto: mortal

      mortal:
        text: |-
          Something in his waistcoat starts to tick.

          "What was that? What have I got?" He snatches up the stamp to cancel the transaction, and you with it. He is mortal for the moment, ${'solid' if solid else 'too thin to stab'}, ${'purple with rage' if angry else 'icily calm'}, and ${'fighting for breath' if sneezing else 'breathing easily'}.
        question: The stamp comes down. You...
        choices:
          lilies:
            label: Present him with the lilies
            do:
              - if: not sneezing
                then:
                  - say: He has always liked lilies.
                  - goto: closing_time
              - say: He breathes in three times, and out once. Buttons are later found in the ceiling.
              - flair += 20
            goto: wound_up
          stab:
            label: Stab him with whatever is nearest
            do:
              - if: not solid
                then:
                  - say: It goes through him like a draught.
                  - goto: closing_time
              - say: It meets a real heart, hardly used.
              - flair += 10
            goto: wound_up
          sum:
            label: Point out a mistake in his adding-up
            do:
              - if: not angry
                then:
                  - say: He thanks you, and corrects it.
                  - goto: closing_time
              - say: '"WHERE?" he screams, and something in his neck goes off like a cork.'
              - flair += 20
            goto: wound_up

      closing_time:
        text: |-
          The stamp breaks your foot, and leaves no mark. He tuts, and inks it.

          He is nine hundred years old, and it is beginning to show; he will not last the night. But he has never in all that time worked a second past five, and he needs only one more blow. The clock over your head says four fifty-nine.
        question: The stamp rises again. You...
        choices:
          wrestle:
            label: Catch the stamp and wrestle him for it
            goto: cancelled
          clock:
            label: Nudge the minute hand
            text: It strikes. He stops in mid-swing. "First thing tomorrow," he says, sits down, and comes due.
            goto: wound_up

      wound_up:
        text: |-
          The suit folds itself on to the chair. All over the country, people are getting back their singing voices and their knees.

          You look for your death among the papers, but he has used it. You will have to manage without.
        end: victory

      # The deaths.
      compounded:
        text: |-
          At the twentieth doubling you are comfortably off. At the twenty-fifth you are rich, and cannot move your arms.

          You die the wealthiest person in the kingdom, and by some distance the thinnest.
        do:
          - ledger_cause = 'Compounded'
        end: defeat

      filed:
        text: |-
          You are pressed flat, punched twice in the left margin, and put away under the wrong letter.

          Your family make enquiries for years. They are told that you are being dealt with.
        do:
          - ledger_cause = 'Filed'
        end: defeat

      instalments:
        text: |-
          "Certainly," he says, and takes you in twelve easy instalments, starting with the feet.

          By November you are a pair of eyebrows, raised. In December he writes to say that you have been a valued customer.
        do:
          - ledger_cause = 'Paid in instalments'
        end: defeat

      returned:
        text: |-
          "One death. I am afraid we cannot accept this," he says, and hands it back with the wrapper off.

          They cannot be put away once opened. It turns out to be the one you were saving for ninety-four, in bed, among grandchildren. You miss them terribly.
        do:
          - ledger_cause = 'Returned opened'
        end: defeat

      cancelled:
        text: |-
          The stamp lands. Your death is refunded in full, with immediate effect.

          What remains is a red mark on the carpet, about the size of a doormat, in which the word PAID can clearly be read.
        do:
          - ledger_cause = 'Cancelled'
        end: defeat
