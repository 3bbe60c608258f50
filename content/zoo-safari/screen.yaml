# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
formulas:
  # The percentage of the target that the bank would hold at the deadline, with today's animals on generic feed.
  pace_to_target: floor(100 * max(0, bank + (deadline - day) * (earnings - appetite)) / target)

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
      - when: day > 0 and not ended() and pace_to_target >= 100
        text: At this rate, [in time]{good}
      - when: day > 0 and not ended() and pace_to_target < 100
        text: At this rate, [${pace_to_target}%]{bad}
      - gauge: stars
        max: 5
        label: Stars
        text: ${stars} of 5
        color: cyan

patch:
  panels:
    # There are too many species for two panels, or to list the empty exhibits too.
    pen_drawings: null
    exhibits:
      when: count(zoo) > 0
      rows:
        - for: s in animals
          when: any(a.type == s for a in zoo)
          wrap: false
          label: |-
            ${s}: ${count(a for a in zoo if a.type == s)} of ${s.capacity}
          text: |-
            ${s} ${count(a for a in zoo if a.type == s)}/${s.capacity} ${join(take([s.pen_glyph for a in zoo if a.type == s], 12), '')}${' ...' if count(a for a in zoo if a.type == s) > 12 else ''}
