# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
panels:
  debt:
    title: Target
    rows:
      - ${money(target)} by day ${deadline}
      - gauge: bank
        max: target
        label: Raised
        text: ${floor(100 * max(0, bank) / target)}%
        color: yellow
      - gauge: stars
        max: 5
        label: Stars
        text: ${stars} of 5
        color: cyan

patch:
  panels:
    # There are too many species to list the empty exhibits too.
    exhibits:
      when: count(zoo) > 0
      rows:
        - for: s in animals
          when: any(a.type == s for a in zoo)
          text: |-
            ${s}: ${count(a for a in zoo if a.type == s)} of ${s.capacity}
