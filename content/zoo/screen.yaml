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
        text: |-
          ${s}: ${plural(count(a for a in zoo if a.type == s and a.age >= adult_age), 'adult')}, ${plural(count(a for a in zoo if a.type == s and a.age < adult_age), 'baby', 'babies')}, capacity ${s.capacity}
