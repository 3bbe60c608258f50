# yaml-language-server: $schema=../../schemas/boss.schema.json
# What all the fights share. Each boss has its own pictures in its own file.
images:
  two_doors:
    file: pictures/doors.svg
    description: A green door and a red one, with eyes behind each grille
  stranger:
    file: pictures/stranger.svg
    description: Two yellow eyes in the dark
    art: |2-
      \.   ./

sounds:
  door_locks:
    file: sounds/door.wav
    description: A door slams, and a bolt slides home
  victory_fanfare:
    file: sounds/victory.wav
    description: A short fanfare
  defeat_bell:
    file: sounds/defeat.wav
    description: A bell tolls once
