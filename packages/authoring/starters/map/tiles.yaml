# The pictures of the pieces. A description is what a player gets who cannot see the picture.
images:
  you:
    file: tiles/you.svg
    description: An explorer in a hat
  wall:
    file: tiles/wall.svg
    description: Blocks of sandstone
  gem:
    file: tiles/gem.svg
    description: A blue gem
  key:
    file: tiles/key.svg
    description: A gold key
  door:
    file: tiles/door.svg
    description: A wooden door
  scorpion:
    file: tiles/scorpion.svg
    description: A scorpion
  mummy:
    file: tiles/mummy.svg
    description: A mummy with green eyes
  stairs:
    file: tiles/stairs.svg
    description: Stairs going down
