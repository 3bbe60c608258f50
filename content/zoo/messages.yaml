# yaml-language-server: $schema=../../schemas/zoo.schema.json
# Every status message. One line of a pool is shown each time, so add as many as you like.
# [Words]{good} and [words]{bad} are shown in the theme's colours.
messages:
  # `victim` is the animal that died.
  sickness:
    - One ${lower(victim.name)} is off its food in the morning, and [dead by teatime]{bad}. The keepers take their caps off.
    - The vet comes as fast as she can, but a fever is faster. [One ${lower(victim.name)} has died]{bad}.
    - A sickness goes through the ${lower(victim.name)} house. [All recover but one]{bad}, who was ${plural(victim.age, 'day')} old.
    - One ${lower(victim.name)} [has sickened and died]{bad}. A child has left a drawing of it tied to the railings.

  sickness_in_empty_zoo:
    - A sickness goes from cage to cage, finds every one of them empty, and leaves.
    - There is a nasty sickness about, but your empty zoo has no animal to catch it.

  # `amount` is paid for each star animal, `total` for all of them, and `stars` names those that the zoo has.
  boom:
    - Attendance booms! The queue goes twice round the boating lake. You make ${money(amount)} for each ${stars}, [${money(total)} in all]{good}.
    - A weather forecaster mentions your zoo by mistake, and attendance booms. That is ${money(amount)} for each ${stars}, [${money(total)} in all]{good}.
    - Eleven school coaches arrive at once. The boom brings ${money(amount)} for each ${stars}, [${money(total)} in all]{good}.

  boom_without_stars:
    - Attendance booms, and the crowd would pay ${money(amount)} for each really famous animal. They ask at the kiosk, hear that you have none, and leave you ${money(total)}.
    - A boom brings the whole county to your gate, hoping for something with large teeth. It would have been ${money(amount)} for each, and comes to ${money(total)}.

  # `species` is the one that has had young.
  birth:
    - A birth in the ${lower(species.name)} house! The night keeper counts [${plural(species.babies, 'baby', 'babies')}]{good}, and has to sit down.
    - The ${lower(species.name)} that everyone thought was overfed [has given birth to ${plural(species.babies, 'baby', 'babies')}]{good}.
    - Small noises lead you to the ${lower(species.name)} exhibit, and to [${plural(species.babies, 'baby', 'babies')} born in the night]{good}.

  birth_without_adults:
    - It is fine weather for a birth, but the zoo has no adult to be a parent.
    - A stork circles the zoo, sees no adult animal anywhere, and flies on.

  quiet:
    - A quiet day. Somebody hands in a glove.
    - Nothing happens, and it takes all day about it.
    - A quiet day. A man spends an hour admiring a rock, and you have not the heart to tell him.
    - All is quiet. The animals watch the visitors eat.

  # `species` is the one that was bought.
  purchase:
    - A full-grown ${lower(species.name)} comes down the ramp and inspects the arrangements.
    - You sign in three places, and the ${lower(species.name)} is yours.

  # `species` is the one whose exhibit was too small.
  exhibit_grows:
    - The builders knock through a wall. The ${lower(species.name)} exhibit now holds ${species.capacity}.
    - The ${lower(species.name)} exhibit was bursting, so it has been rebuilt to hold ${species.capacity}.
