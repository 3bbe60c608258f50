# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
messages:
  good_review:
    shuffle:
      - The guidebook calls. "The inmates," it reports, "appear to be here on purpose."
      - The guidebook's woman stays an hour longer than she meant to, and is seen waving goodbye to something.
      - The guidebook calls, and uses the word "frolic" for the first time since 1974.
      - The guidebook finds nothing to complain of, and complains of that.
  bad_review:
    shuffle:
      - The guidebook calls. It has seen livelier animals on a biscuit tin, and names the tin.
      - Every animal in the park turns its back on the guidebook's woman, in order of size.
      - The guidebook recommends the park "to those who have been too happy lately".
  late_opening:
    shuffle:
      - The coaches come till midnight. Nothing sleeps, and everything remembers.
      - You sell a great many glow sticks. A row of eyes watches you count the money.
      - There is a steel band. In the morning one of the drums is found buried.
  treats:
    shuffle:
      - You put out forty cardboard boxes. The toys that came in them are also quite popular.
      - There are ice lollies all round, in fish, grass and blood.
      - You hang up a tyre. By dusk there is a rota.
      - You read them a chapter. They had guessed who did it.
