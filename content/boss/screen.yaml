# yaml-language-server: $schema=../../schemas/boss.schema.json
panels:
  foe:
    title: Facing
    rows:
      - text: ${foe}
        color: red
  kit:
    title: You have
    rows:
      - for: item in kit
        text: ${item}
      - when: count(kit) == 0
        text: nothing at all
      - when: flair > 0
        text: ${plural(flair, 'point')} for style
        color: yellow
