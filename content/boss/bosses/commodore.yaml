# yaml-language-server: $schema=../../../schemas/boss.schema.json
# A room that changes, told as a ship's log: the cabin rolls a quarter turn with every attack.
# Down is the deck, then the port wall, the ceiling and the starboard wall. Whatever is loose falls.
boss_cards:
  commodore:
    name: Commodore Tench
    picture: commodore
    deaths:
      - Skewered
      - Enlisted
      - Puttied
      - Made a sunset
      - Met Margaret
      - Peppered

images:
  commodore:
    file: pictures/commodore.svg
    description: A bearded officer in a cocked hat, beside his cannon
    art: |2-
         __.-^-.__
        '--._*_.--'
          ( o # )
          {{{-}}}   ___
        ##/{{{}\##=(___0
         | :  : |   (o)
       ~~~~~~~~~~~~~~~~~
  cabin:
    file: pictures/cabin.svg
    description: A ship's cabin on a slant, with a cannon rolling across it

events:
  commodore:
    deck: bosses
    weight: ledger_odds(boss_cards.commodore)
    variables:
      loaded: true
      # Whether the last quarter turn goes on to the deck, or back to the ceiling.
      onward: true
    text: |-
      LOG OF COMMODORE TENCH. One bell. Sky green, as usual. Stowaway found in my cabin.

      Ship beginning to roll to port, and from experience will go all the way round. Table and stove are bolted down. Bunk is on the port wall, harpoons on the starboard. Margaret, my cannon, is to starboard, and is not bolted to anything.

      Discharged blunderbuss at Stowaway.
    do:
      - backdrop: images.cabin
      - foe = 'Commodore Tench'
    question: The deck tilts. You dive...
    choices:
      bunk:
        label: To port, into the bunk
        text: Missed. Stowaway comfortable for one second. Margaret then crossed the cabin.
        goto: pinned
      table:
        label: Under the table, and hold on
        text: Hit the table. Margaret crossed the cabin and wrecked the bunk.
        do:
          - flair += 10
        goto: table
      cannon:
        label: To starboard, behind Margaret
        text: Hit Margaret, who set off across the cabin with Stowaway attached.
        goto: riding

    scenes:
      table:
        text: |-
          Two bells. Port wall is now the floor. Ceiling next.

          Stowaway dangling from table leg, within a swing of the stove, where my kettle is on. Self standing straight out from the deck, as an officer should. Have not moved my feet in sixty years.

          Went for Stowaway's fingers with the boathook.
        question: The hook comes down. You...
        choices:
          drop:
            label: Let go
            text: Stowaway fell in the remains of the bunk, and slid on with the roll.
            goto: ceiling
          seize:
            label: Seize the boathook
            text: Hauled in boathook. Found Stowaway on it.
            goto: lapels
          swing:
            label: Swing across to the stove
            text: Hooked the table. Stowaway has reached the stove.
            do:
              - flair += 10
            goto: stove

      pinned:
        text: |-
          Two bells. Port wall is now the floor. Ceiling next.

          Stowaway pinned in bunk with Margaret's muzzle on chest. She weighs two tons, and has one charge in her, the last aboard.

          Reached down with a slow match on the end of the boathook. Match is small, and dislikes damp.
        question: The match nears the touch-hole. You...
        choices:
          spit:
            label: Spit
            text: Match out. Stowaway has been to a low sort of school. Roll tipped Margaret off.
            do:
              - flair += 15
            goto: ceiling
          wriggle:
            label: Wriggle out from under the muzzle
            text: Fired. Bunk destroyed, Margaret empty. Blast threw Stowaway against the stove.
            do:
              - loaded = false
            goto: stove
          hook:
            label: Grab the boathook and be pulled clear
            text: Fired. Bunk destroyed, Margaret empty. Hauled in boathook and found Stowaway on it.
            do:
              - loaded = false
            goto: lapels

      riding:
        text: |-
          Two bells. Port wall is now the floor. Ceiling next.

          Margaret has arrived in the bunk, nose down, with Stowaway sitting on her breech next to the firing lanyard. She has one charge, and kicks like a bishop. Stove directly overhead.

          Threw the dividers, points first.
        question: The dividers spin toward you. You...
        choices:
          lanyard:
            label: Pull the lanyard
            text: Margaret now empty. Recoil sent Stowaway up past the dividers to the stove.
            do:
              - loaded = false
              - flair += 15
            goto: stove
          slide:
            label: Slide down behind her
            text: Dividers missed by two degrees. Stowaway and Margaret slid on with the roll.
            do:
              - flair += 5
            goto: ceiling
          jump:
            label: Jump at the Commodore
            text: Dividers took Stowaway in the sword hand. Sword lost. Remainder of Stowaway arrived.
            do:
              - kit -= 'a sword'
            goto: lapels

      ceiling:
        text: |-
          Three bells. Ceiling is now the floor. Starboard wall next, with the harpoons.

          Stowaway standing between the open skylight and the mattress, which has come adrift. Self hanging from the deck by the boots, so that our heads are level. Most convenient.

          Swung cutlass.
        question: The cutlass comes, upside down. You...
        choices:
          fence:
            label: Stand and fence
            text: Stowaway parried correctly for an opponent the right way up. Sword went out of the skylight.
            do:
              - kit -= 'a sword'
            goto: locker
          mattress:
            label: Duck, and roll yourself in the mattress
            text: Cut some ticking. Stowaway now resembles a sausage roll.
            do:
              - kit += 'a mattress'
              - flair += 10
            goto: harpoons
          skylight:
            label: Drop through the skylight
            text: Stowaway overboard. Heard a clink.
            goto: outside

      stove:
        text: |-
          Three bells. Ceiling is now the floor. Starboard wall next, with the harpoons.

          Stowaway hanging from the stove rail, over the open skylight. Kettle swinging on its hook. Do not care to have steam near my boots; it softens them off the deck.

          Opened stove door with boathook, to pour coals on Stowaway.
        question: The coals tumble out. You...
        choices:
          kettle:
            label: Swing aside and unhook the kettle
            text: Coals missed. Stowaway has my kettle. Am not concerned.
            do:
              - kit += 'a hot kettle'
              - flair += 15
            goto: harpoons
          drop:
            label: Let go
            text: Stowaway out through the skylight, pursued by coals. Heard a clink.
            goto: outside
          door:
            label: Wrench off the stove door for a shield
            text: Coals bounced off. Stowaway has two square feet of iron, and blisters.
            do:
              - kit += 'a stove door'
              - flair += 5
            goto: harpoons

      lapels:
        text: |-
          Three bells. Ceiling is now the floor. Starboard wall next, with the harpoons.

          Stowaway hanging from my lapels, over the open skylight, and remarking that they are painted on. Has also noticed a yellow crust round my boots. Impertinent. My hat is solid oak and would stop anything.

          Attempted to bite Stowaway.
        question: The wooden jaw drops open. You...
        choices:
          hat:
            label: Snatch his hat and swing clear
            text: Bit nothing. Am improperly dressed.
            do:
              - kit += 'an oak hat'
              - flair += 15
            goto: harpoons
          punch:
            label: Punch him on the jaw
            text: Stowaway now has splinters, and has let go. Bounced once.
            goto: locker
          boots:
            label: Climb up and pick at the crust
            text: Bit Stowaway in the calf. Left boot feels loose.
            do:
              - kit += 'glue under your nails'
            goto: harpoons

      harpoons:
        text: |-
          Four bells. Starboard wall is now the floor, and has thirty harpoons standing up in it. Stowaway falling toward same.

          Margaret got there first, and is lying among them with her broad back uppermost. Chart of the Azores also available, but is paper.

          Assisted Stowaway downward with the boathook.
        question: The points rush up. You...
        choices:
          chart:
            label: Spread the chart beneath you
            goto: skewered
          shield:
            when: "'a mattress' in kit or 'a stove door' in kit or 'an oak hat' in kit"
            label: Land on the ${'mattress' if 'a mattress' in kit else 'stove door' if 'a stove door' in kit else 'hat'}
            text: Several harpoons ruined. Stowaway not.
            do:
              - flair += 10
            goto: bottle
          thin:
            label: Make yourself thin
            do:
              - if: chance(0.5)
                then:
                  - goto: skewered
              - say: Stowaway went between them like a letter.
            goto: bottle
          cannon:
            label: Twist, and aim for Margaret
            text: Stowaway landed on Margaret. Winded only.
            goto: bottle

      locker:
        text: |-
          Four bells. Starboard wall is now the floor. Stowaway has missed the harpoons and fallen in the locker where I keep the crew.

          Crew are lead, with their feet in little stands. Formidable straight ahead, but cannot look down, and go over like skittles.

          Ordered crew to fix bayonets and topple.
        question: Forty bayonets lean in. You...
        choices:
          mutiny:
            label: Stand tall and urge them to mutiny
            text: Crew have no ears. The mould was worn.
            goto: enlisted
          bowl:
            label: Curl up and roll at their feet
            text: Crew down. Stowaway climbed out over the bosun.
            do:
              - flair += 15
            goto: bottle
          join:
            label: Stand stiffly among them
            do:
              - if: chance(0.5)
                then:
                  - say: Stowaway sneezed.
                  - goto: enlisted
              - say: Counted crew. One over. It then climbed out.
            goto: bottle

      outside:
        text: |-
          Four bells. Ship on her starboard side. Stowaway is standing on the sky, which is hard, and curves.

          Sea is blue putty and never lets go of anything. Far forward is a great round cork. Mainmast is sweeping round, trailing rigging that leads back to my cabin.

          Ordered mainmast to carry on.
        question: The mast bears down. You...
        choices:
          rigging:
            label: Jump for the rigging
            text: Stowaway swung back in by the stern window.
            do:
              - flair += 15
            goto: bottle
          sea:
            label: Dive into the sea
            goto: puttied
          flat:
            label: Lie flat on the sky
            do:
              - if: chance(0.5)
                then:
                  - goto: smeared
              - say: Stowaway scooped back in by the skylight.
            goto: bottle

      bottle:
        do:
          - onward = chance(0.5)
          - say: |-
              Five bells. Stowaway claims that we are in a bottle, that I am glued down, and that the weather is a cat. Have long suspected it.

              Margaret is snagged on the harpoons by one rope, ${'loaded' if loaded else 'empty'}, pointing at me. ${'Cat has patted us onward: all loose things will shortly fall on the deck, where I am.' if onward else 'Cat has patted us back: all loose things will shortly fall on the ceiling, Stowaway first.'}

              Levelled the blunderbuss.
        question: He takes aim. You...
        choices:
          fire:
            label: Fire Margaret
            enabled: loaded
            do:
              - if: chance(0.15)
                then:
                  - say: Margaret said "phut". Blunderbuss did not.
                  - goto: peppered
              - say: Have been passed through by a ball bearing. Can see the stern window without turning round.
              - flair += 10
            goto: last_entry
          rope:
            label: Cast off Margaret's rope
            do:
              - if: not onward
                then:
                  - goto: flattened
              - say: Margaret coming. Would step aside, but see above.
              - flair += 20
            goto: last_entry
          boots:
            label: ${'Empty the kettle over his boots' if 'a hot kettle' in kit else 'Dive at his boots and heave'}
            do:
              - let odds = 0.9 if 'a hot kettle' in kit or 'glue under your nails' in kit else 0.6
              - if: not chance(odds)
                then:
                  - say: Glue held.
                  - goto: peppered
            goto: adrift
          salute:
            label: Salute, and report the cat
            text: Thanked Stowaway for the report.
            goto: peppered

      adrift:
        text: |-
          Six bells. Have come unstuck. Have taken a step! Do not see what the fuss is about.

          Everything sliding to the ${'deck' if onward else 'ceiling'}, self included. Have Stowaway by the throat. Rope has parted, and Margaret is on her way down. Whoever is on top will meet her. Stowaway is struggling to be on top.
        question: His wooden thumbs press in. You...
        choices:
          under:
            label: Stop struggling, and let him win
            text: Have gained the upper hand. Am on top, and solid oak, and taking the whole weight of the situation.
            do:
              - flair += 25
            goto: last_entry
          top:
            label: Fight your way on top
            goto: flattened

      last_entry:
        text: |-
          Am in several pieces. Ship has reached the end of the mantelpiece. Sky has broken. Stowaway on the hearthrug, getting larger.

          Sixty years at sea, and this is the first land I have sighted. It has roses on it. Log ends.
        end: victory

      # The deaths.
      skewered:
        text: |-
          Stowaway received by harpoons nine to fourteen.

          Has since been round with the ship eleven times, passing the stove on each, and is doing evenly. Issued the crew with mustard.
        do:
          - ledger_cause = 'Skewered'
        end: defeat

      enlisted:
        text: |-
          Crew toppled as one man, on to another.

          Being short-handed, had Stowaway dipped in lead, painted blue and fitted with a stand. Best hand I have. Face came out rather surprised.
        do:
          - ledger_cause = 'Enlisted'
        end: defeat

      puttied:
        text: |-
          No splash.

          Stowaway has set, head down, two points off the starboard bow, legs in a V. Have entered same on the chart as a hazard to shipping. Visitors to the house think it is meant to be a whale.
        do:
          - ledger_cause = 'Puttied'
        end: defeat

      smeared:
        text: |-
          Clearance between mast and sky proves to be rather less than one Stowaway.

          Long red streak overhead, from horizon to horizon. First sunset of the voyage. Had the crew up to look at it.
        do:
          - ledger_cause = 'Made a sunset'
        end: defeat

      flattened:
        text: |-
          Stowaway met Margaret, from below.

          Burial at sea being impossible, had Stowaway hemmed and run up the mizzen. Passing vessels, if there were any, would read the signal as "I require assistance".
        do:
          - ledger_cause = 'Met Margaret'
        end: defeat

      peppered:
        text: |-
          Fired. Blunderbuss was loaded with tacks, fish-hooks and the spare teaspoons.

          Stowaway now lets in a good deal of light, and whistles when the ship rolls. Have hung same in the galley, where the cook has long wanted something to drain the peas.
        do:
          - ledger_cause = 'Peppered'
        end: defeat
