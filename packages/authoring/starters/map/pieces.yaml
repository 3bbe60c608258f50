# What a map is drawn with. The `symbol` is what a layout has.
# A web page shows a piece's `image` if it has one, and a terminal its `glyph` or else its symbol.
pieces:
  you:
    name: You
    symbol: '@'
    image: you
    color: bright-cyan

  wall:
    name: Wall
    symbol: '#'
    image: wall
    glyph: ██
    color: "#8a7350"
    blocks: true

  gem:
    name: Gem
    description: find them all
    symbol: g
    image: gem
    glyph: ◆
    color: cyan
    pickup: true
    # What happens when the player and the piece come together.
    meet:
      text: You pocket a gem.

  key:
    name: Key
    description: opens one door
    symbol: k
    image: key
    color: yellow
    pickup: true
    meet:
      text: You find a key.
      do:
        - keys += 1

  door:
    name: Door
    description: needs a key
    symbol: D
    image: door
    color: yellow
    # It is in the way only while this is true.
    blocks: keys == 0
    reason: The door is locked.
    once: true
    meet:
      text: The key turns, and stays in the lock.
      do:
        - keys -= 1

  scorpion:
    name: Scorpion
    description: stings once
    symbol: s
    image: scorpion
    color: red
    hostile: true
    once: true
    meet:
      text: A scorpion stings you, and scuttles off.
      do:
        - life -= 1

  mummy:
    name: Mummy
    description: walks its beat
    symbol: m
    image: mummy
    color: bright-green
    hostile: true
    # Try `wander` or `chase` as the style.
    moves:
      style: patrol
      heading: south
    meet:
      text: A dry hand catches you across the ear.
      do:
        - life -= 1

  stairs:
    name: Stairs
    description: the way on
    symbol: '>'
    image: stairs
    color: bright-white
    goal: true
    blocks: count_pieces(pieces.gem) > 0
    reason: The stairs stay shut while a gem is left.
    meet:
      goto: descend
      # Leave this map's walk for good.
      clear: true
