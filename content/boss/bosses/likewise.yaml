# yaml-language-server: $schema=../../../schemas/boss.schema.json
# A copycat, who tells the story itself: each attack is the player's last move.
# The way to win is to do something that you can survive and it cannot.
boss_cards:
  likewise:
    name: Likewise
    picture: likewise
    deaths:
      - Cracked
      - Made a pillar
      - Cured
      - Dissolved

images:
  likewise:
    file: pictures/likewise.svg
    description: A blocky figure of salt, standing just as you are
    art: |2-
        .  _/\/\_  '
          | .  . |  .
        ' |  __  |
         _/\____/\_
        /:|. : .:|:\
        \_|: . : |_/ .
       .  |__/\__|
  salt_mine:
    file: pictures/salt-mine.svg
    description: A salt mine, with pillars, a pool and a kiln

events:
  likewise:
    deck: bosses
    weight: ledger_odds(boss_cards.likewise)
    variables:
      last_move: shove
      # Whether the two have changed places: the player salt, and Likewise flesh.
      swapped: false
    text: |-
      Hello. Mind the pillars. This is my mine, and that is my pool, and that is my kiln. I am Likewise. I am made of salt.

      I can't think of things. So whatever you do, I do it next, to you, exactly. I can't not. Do choose nice ones.

      All I have now is what the last visitor left me. It is a big slow chop. Here it comes.
    do:
      - backdrop: images.salt_mine
      - foe = 'Likewise'
    question: You dodge the chop easily, and...
    choices:
      lunge:
        label: Lunge
        text: Oh, right through! It doesn't hurt. Is it meant to?
        goto: lunge
      throw:
        label: Throw a lump of rock salt
        text: That went over my head. Was that on purpose? I'll do it on purpose.
        goto: lump
      roar:
        label: Give your battle cry
        text: What a noise. It made the roof tinkle.
        goto: roar

    scenes:
      lunge:
        text: |-
          Look, I have grown a sword like yours. And here is your lunge. I have kept everything, even the way all the weight goes on the front foot and you sort of hope.

          You have something white on your knuckles. Never mind it.
        question: Your own lunge comes at you. You...
        choices:
          cut:
            label: Answer with your best cut, the unstoppable one
            text: There goes my ear. That was beautiful. Thank you for giving it to me.
            goto: best_cut
          trip:
            label: Hook its front foot
            text: I fell down! I have never been down here.
            do:
              - flair += 10
            goto: trip
          grapple:
            label: Slip the point and grapple
            text: Oh. Arms all the way round. What is this one called?
            goto: hug

      lump:
        text: |-
          I have picked a bigger lump, but it is the same throw: much too high, with a little grunt. It will only hit you if you go up to meet it.

          There is a dent in my foot where the roof drips. Don't look at that. Look at your fingernails, going white.
        question: Your own throw comes at you. You...
        choices:
          spit:
            label: Stay where you are, and spit
            text: That went in. That made a hole. Why do you keep that in your mouth?
            do:
              - flair += 15
            goto: spit
          cut:
            label: Leap, and split it with your best cut
            text: Half of it hit you. But what a cut! Nobody could stop that. I have grown a sword specially.
            goto: best_cut
          tackle:
            label: Run under it and grapple
            text: Oh. Arms all the way round. What is this one called?
            goto: hug

      roar:
        text: |-
          Here is your cry. I have no throat, so I am using the whole mine.

          Now the spikes are coming off the roof. They come down everywhere except where I am standing; they always have. Your hair is going white, by the way. It isn't fright.
        question: The roof falls in points. You...
        choices:
          cut:
            label: Fend them off with your best cut
            text: You got nearly all of them. Nobody could stop that cut. I have grown a sword specially.
            goto: best_cut
          slide:
            label: Slide in and kick its legs away
            text: One went in your calf. But I fell down! I have never been down here.
            goto: trip
          cling:
            label: Run to it and hold on tight
            text: Not one touched you. And arms all the way round! What is this one called?
            do:
              - flair += 10
            goto: hug

      trip:
        text: |-
          Now I do your feet. It is only a little low kick, but I weigh as much as a horse.

          I like having you here. I am getting a feeling in my toes. I think it's yours. Whatever you do next, remember my head is much harder than yours, and I am much better at keeping still.
        question: Your own trip comes at you. You...
        choices:
          hop:
            label: Hop over it and give a feeble shove
            text: Was that all? You have got us right down by the water.
            do:
              - last_move = 'shove'
              - flair += 10
            goto: brink
          lie:
            label: Fall, and play dead
            text: Oh, I know this one.
            goto: stillness
          butt:
            label: Fall forward into a headbutt
            text: Clonk. That hurt you more than me. Now me.
            goto: headbutt

      spit:
        text: |-
          Here is your spit. I haven't any wet, so it is a crystal, about as fast as a bullet. You aimed at my eye, so I am aiming at yours.

          Your lips have gone white. Mine are getting soft. I can taste something all the time now. Is that me?
        question: Your own spit comes at you. You...
        choices:
          freeze:
            label: Freeze
            text: It took a bit off your eyebrow. And now you are doing my favourite.
            goto: stillness
          butt:
            label: Put your head down and charge
            text: It bounced off your skull, and your skull bounced off me. Now me.
            goto: headbutt
          wink:
            label: Jerk your head aside, and wink
            text: Missed. What was that, with the eye? I'll follow you down to the water and try it.
            do:
              - last_move = 'wink'
              - flair += 15
            goto: brink

      hug:
        text: |-
          My turn. Arms all the way round, and squeeze. Those little clicks are your ribs.

          You are sweating, and where it touches me I go slippery and there is less of me. I don't like wet. But I am getting warm, and you are getting cold, and I like that very much.
        question: Your own grip tightens. You...
        choices:
          butt:
            label: Headbutt it
            text: Clonk. I let go, but only so I can have a run-up.
            goto: headbutt
          lick:
            label: Lick its arm
            text: You licked through my elbow! Come back. Don't go down by the water.
            do:
              - last_move = 'lick'
              - flair += 15
            goto: brink
          limp:
            label: Go quite still
            text: You stopped. I'll put you down and stop too.
            goto: stillness

      best_cut:
        text: |-
          Here it is, your very best. It comes across at the chest and goes through any guard there is. You must have practised for years. You never once thought about someone who was lying down.

          When I swing it, my arm aches. I never had an ache. Does yours feel gritty?
        question: Your own best cut comes at you. You...
        choices:
          roll:
            label: Drop flat and roll
            text: Under it! And all the way down to the water. Wait for me.
            do:
              - last_move = 'roll'
              - flair += 10
            goto: brink
          parry:
            label: Parry
            text: I said any guard. There goes your sword. Now you are just standing there.
            do:
              - kit -= 'a sword'
            goto: stillness
          butt:
            label: Step inside it and headbutt
            text: You only got the hilt in your ear. And then clonk. Now me.
            goto: headbutt

      headbutt:
        text: |-
          Here is your headbutt. You shut your eyes when you did it, so I have shut mine, and I shan't know if you are still there.

          My head is ninety pounds of rock. Yours, I noticed, has something sloshing in it.
        question: Your own headbutt comes at you. You...
        choices:
          meet:
            label: Meet it with a harder one
            goto: cracked
          guard:
            label: Put up your fists and brace
            do:
              - if: chance(0.5)
                then:
                  - goto: cracked
              - say: You skidded all the way to the water.
              - last_move = 'fist'
            goto: brink
          tiptoe:
            label: Tiptoe out of the way
            text: I hit a pillar. Oh, you're down by the water.
            do:
              - last_move = 'tiptoe'
              - flair += 10
            goto: brink

      stillness:
        text: |-
          You kept still, so I am keeping still, at you. I did it for two hundred million years before anybody came. It's catching. See, it has got to your knees.

          Soon you will be dry all through. There is only a little wet left, just behind your eyes.
        question: Your own stillness climbs you. You...
        choices:
          cry:
            label: Think of home, and cry
            text: It is running down and melting your legs free. What is that? I have to do that?
            do:
              - flair += 15
            goto: tears
          outlast:
            label: Outlast it
            goto: pillar
          jig:
            label: Break into a jig
            text: You cracked it all off! You have jigged right down to the water.
            do:
              - last_move = 'jig'
            goto: brink

      brink:
        do:
          - swapped = chance(0.5)
          - say: |-
              Here comes your ${last_move}, with all my weight behind it.

              I'll tell you now. What I copy, I keep, and you get my salt instead. The pillars are visitors. ${'We have just finished swapping. Look, I have a pulse! And you glitter.' if swapped else 'But you are slow to take. You are still meat under the frost, and I am still salt.'}

              The pool melts salt. The kiln only dries it.
        question: Whatever you do, it will do next. You...
        choices:
          kiln:
            label: Step back into the roaring kiln
            do:
              - if: not swapped
                then:
                  - goto: cured
              - flair += 25
            goto: kiln
          pool:
            label: Jump into the pool
            do:
              - if: swapped
                then:
                  - goto: dissolved
              - flair += 15
            goto: pool
          cry:
            label: Sink to the ground and cry
            do:
              - if: swapped
                then:
                  - say: Salt can't. I could have told you. And now you have stopped moving.
                  - goto: pillar
              - say: I went right over you. Your face is leaking. I have to do that?
            goto: tears

      pool:
        text: |-
          Oh, that was mean. Here is your jump.

          I have landed on top of you and I have got your neck. It's only up to our waists. My legs are fizzing, but I can finish you before they go. A splash I might lean away from. It's only going right under that I couldn't bear.
        question: It squeezes. You...
        choices:
          splash:
            label: Splash its face
            do:
              - if: chance(0.5)
                then:
                  - say: I have to let go, to splash you. Oh. That was the last of my arms. Now I am tipping over.
                  - goto: brine
              - say: I leaned away. I said I might. Now I splash you, with arms like paving stones.
            goto: cracked
          climb:
            label: Tear loose and climb out
            text: Climb out! Yes! Thank you. I'll just take what I lost from you.
            goto: pillar
          under:
            label: Take a breath and duck right under
            text: No. Do something else. Please do something else. Oh, here I go.
            do:
              - flair += 15
            goto: brine

      kiln:
        text: |-
          You are standing in the fire and you don't even mind. That's mine, not minding. That's not fair.

          Here is your step. I am just inside the door, and I have got the poker, and salt shatters. My new hair smells funny. One more step would be too many, so please come out.
        question: The poker swings. You...
        choices:
          out:
            label: Rush past it, out of the kiln
            text: Out! Yes! Thank you. I caught you with the poker as you went by.
            goto: cracked
          deeper:
            label: Take one more step back
            text: |-
              Missed. And now I have to.

              Oh, so this is hot. You had this all the time, things feeling like things? And you went round hitting people?

              You had better have it back. I'm sorry. It's a bit done on one side.
            do:
              - flair += 15
            end: victory
          grab:
            label: Catch the poker and pull
            do:
              - if: chance(0.5)
                then:
                  - say: Your fingers came off.
                  - goto: cracked
              - say: |-
                  That is not copying, that is just falling in. That is the first thing I ever did by myself.

                  Here, have your skin back, quick, before it's spoilt. Did you see me, though? I did it by myself.
            end: victory

      tears:
        text: |-
          Here is your crying. It is cutting grooves in my face. I can't see, so I am swinging at everywhere.

          It came with the things you were crying about. There is a kitchen. There is somebody calling you in. All those pillars were visitors, before I copied them dry. Did they all have kitchens? How do I stop? Show me how you stop.
        question: It flails toward you. You...
        choices:
          more:
            label: Keep low, and think about the dog as well
            text: There was a dog?
            do:
              - flair += 25
            goto: brine
          wipe:
            label: Dry your eyes and stand firm
            text: Oh, like that. Thank you. That's better. Now I can see you.
            goto: pillar

      brine:
        text: |-
          It is all going soft. You are getting your colour back; I was enjoying that colour.

          I have just thought of something. By myself! It is a really good one, nobody has ever done it. What you do is, you
        end: victory

      # The deaths.
      cracked:
        text: |-
          Oh. You have come apart. I didn't know that was one of the things you could do.

          I am not going to count it as a move. I have put the pieces in a row, biggest first, and I'll wait here a bit in case you do another.
        do:
          - ledger_cause = 'Cracked'
        end: defeat

      pillar:
        text: |-
          There. White all through. I'll stand you by the door, between the knight and the girl with the sandwiches.

          I might go up and visit your mother, while the face lasts. I'll do everything just the way you did. She will say how much you've started listening.
        do:
          - ledger_cause = 'Made a pillar'
        end: defeat

      cured:
        text: |-
          But I said. I said you were still meat.

          I have to go in after you, of course. It's nice in here. You have gone a lovely brown, and with all the salt I got on you, I think you will keep until spring.
        do:
          - ledger_cause = 'Cured'
        end: defeat

      dissolved:
        text: |-
          But I said. I said you glitter.

          You went like sugar in tea. I have jumped in after you, because I have to, and do you know, I can swim! You never told me you could swim. You are very easy to float in.
        do:
          - ledger_cause = 'Dissolved'
        end: defeat
