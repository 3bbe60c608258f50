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
