# yaml-language-server: $schema=../../schemas/zoo.schema.json
panels:
  books:
    title: Day ${day}
    rows:
      - chart: bank
        per: day
        label: Bank
        text: ${money(bank)}
        color: green
  exhibits:
    title: Exhibits
    rows:
      - for: s in animals
        label: ${s}
        columns:
          adults: ${count(a for a in zoo if a.type == s and a.age >= adult_age)}
          babies: ${count(a for a in zoo if a.type == s and a.age < adult_age)}
          capacity: ${s.capacity}
  pen_drawings:
    title: In the pens
    when: count(zoo) > 0
    rows:
      # One glyph for each animal, as far as a small window has room.
      - for: s in animals
        when: any(a.type == s for a in zoo)
        wrap: false
        label: ""
        text: |-
          ${join(take([s.pen_glyph for a in zoo if a.type == s], 12), '')}${' ...' if count(a for a in zoo if a.type == s) > 12 else ''}
