# yaml-language-server: $schema=../../../schemas/boss.schema.json
# A liar with a tell: whatever he says with "honestly" is false, and all the rest is true.
# Some of his claims are rolled afresh, so the tell must be read and cannot be learnt by heart.
boss_cards:
  magician:
    name: Osgood the Astonishing
    picture: magician
    deaths:
      - Half vanished
      - Drowned on stage
      - Caught the bullet
      - Worn by a hat
      - Pulled out of a hat
  # Who was under the hat. Beating him counts as beating Osgood.
  rabbit:
    name: The rabbit
    alias_of: Osgood the Astonishing
    picture: rabbit

images:
  magician:
    file: pictures/magician.svg
    description: A thin magician with red eyes, under a very large hat
    art: |2-
         .-------.
         |       |
         |_______|
       ==='-----'===  *
          ( ; ; )    /
           \ ~ /    /
         __/>o<\__ o
  rabbit:
    file: pictures/rabbit.svg
    description: A cross rabbit, rising out of a top hat
    art: |2-
          (\   /)
          ( \_/ )
          ( >.< )
       ===(")=(")===
         |       |
         |       |
         '-------'
  music_hall:
    file: pictures/music-hall.svg
    description: A music-hall stage, with a knife-thrower's wheel and a cabinet stuck with sabres

events:
  magician:
    deck: bosses
    weight: ledger_odds(boss_cards.magician)
    variables:
      lying: false
    text: |-
      Footlights. Osgood the Astonishing bows, carefully, under a very large hat.

      "Nothing up my sleeves, honestly," he says, and six knives slide out. "These are sharp." One halves a passing moth. "I am delighted to be here, honestly." His eyes are red from weeping.

      He draws back his arm. "I shall aim at your head, honestly."
    do:
      - backdrop: images.music_hall
      - foe = 'Osgood the Astonishing'
    question: The knives fly. You...
    choices:
      duck:
        label: Duck
        text: |-
          The knives come in at knee height, where you have thoughtfully put your collar. They nail it to something round.
        goto: wheel
      jump:
        label: Jump
        text: Six knives pass under your boots. In the dark, a few people clap.
        do:
          - flair += 10
        goto: birds
      rush:
        label: Rush him before he can finish the act
        text: |-
          The knives shave your shins. He steps aside and opens a door, and you run straight in.
        goto: cabinet

    scenes:
      birds:
        do:
          - lying = chance(0.5)
          - say: |-
              He shakes out a handkerchief, and a dove and a crow come at you side by side. Something is fizzing.

              "One is a bomb," he says. "The other is loyal to whoever catches it, and has a grudge against the management. The bomb is the crow${', honestly' if lying else ''}."
        question: Two birds, one free hand. You...
        choices:
          dove:
            label: Catch the dove and swat the crow
            do:
              - if: lying
                then:
                  - goto: blast
              - say: The crow goes off over the orchestra. The dove climbs into your shirt.
              - kit += 'a loyal dove'
              - flair += 10
            goto: levitation
          crow:
            label: Catch the crow and swat the dove
            do:
              - if: not lying
                then:
                  - goto: blast
              - say: The dove goes off over the orchestra. The crow climbs into your shirt.
              - kit += 'a loyal crow'
              - flair += 10
            goto: levitation
          both:
            label: Swat them both
            text: One explodes. The other gives you a look and leaves the profession.
            goto: levitation

      blast:
        text: It nestles in your hand, warm and fizzing. When the smoke clears you are lying down.
        goto: saw

      wheel:
        text: |-
          It begins to spin. Osgood ties on a blindfold and picks up an axe.

          "I can see perfectly through this, honestly," he tells a pillar. "I aim by ear."
        question: The axe goes back. You...
        choices:
          shout:
            label: Shout that he is facing the wrong way
            text: |-
              "Thank you," he says. The axe splits the wheel, and your half rolls across the stage and tips you into a box.
            goto: saw
          tear:
            label: Rip your collar free
            text: It rips loudly. The axe takes the axle, and you are flung into something with a door.
            goto: cabinet
          coin:
            label: Hold your breath and toss a coin into the wings
            text: Tink. The axe kills a fire bucket. You unbutton your collar and step down.
            do:
              - flair += 5
            goto: levitation

      cabinet:
        do:
          - lying = chance(0.5)
          - say: |-
              It is a cabinet, coffin-sized, with slots. A sabre slides in past your ear. Another parts your hair.

              "Eleven to go," says Osgood. "There is a pedal by each foot, and one opens the trapdoor. It is the left${', honestly' if lying else ''}."
        question: The third sabre is coming. You...
        choices:
          left:
            label: Stamp with your left foot
            do:
              - if: lying
                then:
                  - goto: toppled
            goto: understage
          right:
            label: Stamp with your right foot
            do:
              - if: not lying
                then:
                  - goto: toppled
            goto: understage

      toppled:
        text: The cabinet falls on its back and sprouts legs. Your head and feet pop out at the ends.
        goto: saw

      understage:
        text: |-
          You drop under the stage. Here is the star's dressing room: its door comes up to your knee. Outside it waits a dish with one glazed carrot.

          A rope of knotted scarves pours through the trap, feeling for your neck.

          "Cutting it only makes more," Osgood calls down. "And it hates being climbed, honestly."
        question: The scarves rear up. You...
        choices:
          cut:
            label: Cut them to ribbons
            text: Two ropes, then four, then sixteen. They haul you upstairs, gift-wrapped, and let go.
            goto: tank
          climb:
            label: Pocket the carrot and climb them
            text: The scarves go stiff with pleasure. You come up through the trap to warm applause.
            do:
              - kit += 'a glazed carrot'
              - flair += 10
            goto: pistols
          knock:
            label: Dodge, and knock at the little door
            text: |-
              Nobody is in: the star is on stage. While you think about that, the scarves take you by the ankle, swing you upstairs and let go.
            goto: tank

      levitation:
        text: |-
          Osgood raises his palms and you leave the floor, flat on your back, toward a chandelier made mostly of spikes.

          "No wires, honestly," he says. His hat shifts a little, though his head has not moved. "The chandelier is held up by one screw."
        question: The spikes are a yard away. You...
        choices:
          slash:
            label: Slash the empty air above you
            text: Twang, twang, twang. You land on your feet, and make it look intended.
            do:
              - flair += 10
            goto: pistols
          grab:
            label: Catch the chandelier between the spikes and hang on
            text: The screw does its best. You and the chandelier come down together, with a splash.
            goto: tank
          disbelieve:
            label: Refuse to believe in magic
            text: |-
              The wires do not mind. They bump you along the ceiling, swing you stage left, and lower you into a box.
            goto: saw

      saw:
        text: |-
          You are locked in a long box, and Osgood is setting a saw across the middle.

          "The saw is rubber, honestly. The box is solid oak, honestly." Sawdust patters on your belt. "I have done this four hundred times, and I think about every one."
        question: The teeth come through the lid. You...
        choices:
          wait:
            label: Lie still and let the trick work
            text: The trick works.
            goto: halves
          block:
            label: Wriggle your sword under the saw
            do:
              - if: chance(0.5)
                then:
                  - say: The saw screams and sheds its teeth. The box falls open from embarrassment.
                  - goto: pistols
              - say: You get it there a moment after the saw has been.
            goto: halves
          burst:
            label: Burst the box with your knees
            text: It is painted cardboard. You stand up wearing some of it.
            do:
              - flair += 5
            goto: pistols

      halves:
        text: |-
          It does not hurt, which is somehow worse. Osgood wheels your legs across the stage, parks them just behind him, and turns back to you with a black cloth.

          "What this covers is gone for good," he says. "And you have no control over those legs now, honestly."
        question: The cloth floats down. You...
        choices:
          kick:
            label: Kick
            text: |-
              Your legs boot him into the footlights, trot over and back into place. It is nearly straight.
            do:
              - flair += 5
            goto: confession
          hide:
            label: Pull the cloth over you and hide
            goto: vanished
          blow:
            label: Blow as hard as you can
            do:
              - if: chance(0.5)
                then:
                  - say: The cloth drifts aside and abolishes the piano. Your legs bolt home in the confusion.
                  - goto: confession
            goto: vanished

      tank:
        text: |-
          Water closes over you, and a lid over the water. It is a glass tank. Osgood turns over a very small hourglass, and speaks through the pane.

          "The glass is unbreakable. The drain is painted on. The lid is locked, honestly."
        question: The sand is running out. You...
        choices:
          glass:
            label: Drive your sword at the glass
            goto: drowned
          drain:
            label: Dive for the drain
            goto: drowned
          lid:
            label: Push the lid
            text: It lifts like the lid of a teapot. In all these years, nobody has tried.
            do:
              - flair += 5
            goto: confession

      pistols:
        do:
          - lying = chance(0.5)
          - say: |-
              A drum rolls. Osgood levels two pistols, a silver and a black. Your blade is broad enough to cover one.

              "The bullet catch," he says. "It is easily done with the teeth, honestly. Only one of these is loaded. It is the silver${', honestly' if lying else ''}."
        question: Both hammers fall. You...
        choices:
          silver:
            label: Cover the silver pistol
            do:
              - if: lying
                then:
                  - goto: shot
              - flair += 10
            goto: ricochet
          teeth:
            label: Catch the bullet in your teeth
            do:
              - if: chance(2 / 3)
                then:
                  - goto: shot
              - say: Click. You spit it into your palm. Nobody is more astonished than Osgood.
              - flair += 50
            goto: confession
          black:
            label: Cover the black pistol
            do:
              - if: not lying
                then:
                  - goto: shot
              - flair += 10
            goto: ricochet

      ricochet:
        text: The bullet sings off your blade and through the crown of his hat. The hat says a short word.
        goto: confession

      confession:
        text: |-
          Osgood's arm jerks up, pointing a wand that drips green fire. He stares at you very hard.

          "I am the magician, honestly. Killing me will end this, honestly. I did not come in by that door nine years ago with a sword, honestly. And nothing, honestly, has hold of my hair."
        question: The wand flares. You...
        choices:
          heart:
            label: Run him through
            goto: hatted
          wand:
            label: Chop the wand in two
            text: |-
              The bang knocks Osgood senseless. His hat rolls clear, and out climbs a white rabbit with hair under its claws. "Nine years I worked that man," it says.
            goto: mirrors
          ask:
            label: Duck, and ask what is under his hat
            text: '"Nothing, hon-" The hat is flung off from inside.'
            do:
              - flair += 5
            goto: rabbit
          hat:
            label: Knock his hat off
            text: |-
              "One word," sobs Osgood. "I could only ever get one word in edgeways."
            do:
              - flair += 10
            goto: rabbit

      rabbit:
        text: |-
          On his head sits a white rabbit, with a fistful of hair in each paw. It leaps down and becomes twelve rabbits, all gathering lightning. The hat lies on its side, breathing.

          "Those are mirrors!" cries Osgood. "He's nipped back into the hat, and he's quick! He only stops for carrots, and he's terrified of his birds!"
        do:
          - foe = 'The rabbit'
        question: Twelve rabbits take aim. You...
        choices:
          stab:
            label: Stab the hat
            do:
              - if: chance(0.5)
                then:
                  - say: You get an inch of ear. He bursts out through the lining, flattening Osgood and most of the mirrors.
                  - goto: mirrors
              - say: |-
                  The sword goes in to the hilt, in a hat nine inches deep. A long way down, something says "Ta-da," bitterly, and dies.
            goto: curtain
          bird:
            when: "'a loyal dove' in kit or 'a loyal crow' in kit"
            label: Open your shirt
            text: |-
              The bird goes into the hat like a letter it has waited years to post. There is a long, well-informed scuffle. Twelve mirrors go dark, and one white ear flops over the brim.
            do:
              - flair += 20
            goto: curtain
          carrot:
            when: "'a glazed carrot' in kit"
            label: Dangle the carrot over the hat
            goto: lured
          sweep:
            label: Behead all twelve with one great sweep
            text: Seventy years' bad luck, and a splinter of it lays Osgood out cold. The rabbit has changed its hiding place.
            goto: mirrors

      mirrors:
        text: |-
          There is a puff of smoke, and three rabbits stand in a row, gathering lightning.

          The left one's watch runs backwards. The middle one smells of hutch. The right one has a fingerprint hanging in front of its nose.
        do:
          - foe = 'The rabbit'
        question: Three rabbits take aim. You...
        choices:
          left:
            label: Strike the left one
            goto: produced
          middle:
            label: Strike the middle one
            text: |-
              Mirrors do not smell. The greatest magician of the age looks down at the sword, checks it for a false blade, and dies disappointed.
            goto: curtain
          right:
            label: Strike the right one
            goto: produced
          carrot:
            when: "'a glazed carrot' in kit"
            label: Hold out the carrot
            goto: lured

      lured:
        text: |-
          Three centuries of forbidden learning tell him not to. His nose comes forward, and then his neck. It is the only trick you know, and you do it in one stroke.
        do:
          - flair += 15
        goto: curtain

      curtain:
        text: |-
          Osgood, in the wreckage, feels the top of his head. "I am perfectly all right," he says, and waits, and nothing follows. He says it several more times.
        end: victory

      # The deaths.
      vanished:
        text: |-
          The cloth settles, and lies flat.

          Your legs go on to a modest career of their own, in the chorus. They never speak of you.
        do:
          - ledger_cause = 'Half vanished'
        end: defeat

      drowned:
        text: |-
          He was telling the truth about that. You try it again, to be sure, and the sand runs out.

          The critics agree that you held the pose beautifully. You are kept on for the rest of the season, with some angelfish.
        do:
          - ledger_cause = 'Drowned on stage'
        end: defeat

      shot:
        text: |-
          You do catch the bullet, in the sense that it goes no further.

          Osgood asks a lady in the front row to confirm that it is the one she signed. This takes some time, and tongs.
        do:
          - ledger_cause = 'Caught the bullet'
        end: defeat

      hatted:
        text: |-
          "Wrong," sighs Osgood, "but thank you." As he falls, the hat hops from his head to yours. Two small paws take hold of your hair, and twist, and your heart stops.

          It turns out not to be needed. You bow. There are two shows on Saturdays.
        do:
          - ledger_cause = 'Worn by a hat'
        end: defeat

      produced:
        text: |-
          Glass falls somewhere. A huge soft paw comes down from above the stage and takes you by the ears.

          You are pulled out of a hat, in front of nine hundred rabbits. Not all of you is pulled out. They have seen it done better.
        do:
          - ledger_cause = 'Pulled out of a hat'
        end: defeat
