# yaml-language-server: $schema=../../schemas/boss.schema.json
panels:
  foe:
    title: Facing
    rows:
      - for: card in boss_cards
        when: card.name == foe and card.portrait == ''
        image: card.picture
        color: "#ffaf5f"
      - for: card in boss_cards
        when: card.name == foe and card.portrait != ''
        text: ${card.portrait}
        label: ${card.looks}
        wrap: false
        align: center
        color: "#ffaf5f"
      - text: ${foe}
        color: red
      - for: card in boss_cards
        when: card.name == ledger_foe and ledger_found(card) > 0
        text: Deaths found ${ledger_found(card)}/${count(card.deaths)}
        color: gray
  kit:
    title: You have
    rows:
      - for: item in kit
        text: ${item}
      - when: count(kit) == 0
        text: nothing at all
      - when: flair > 0 and not ended()
        text: ${plural(flair, 'point')} for style, added to a win
        color: yellow
  ledger_page:
    title: The ledger
    # Only at the doors, where no card is shown and there is room.
    when: count(ledger_wins + ledger_deaths) > 0 and not any(card.name == foe for card in boss_cards)
    rows:
      - gauge: count(card for card in boss_cards if card.name in ledger_wins)
        max: count(card for card in boss_cards if card.alias_of == '')
        label: Beaten
        text: ${count(card for card in boss_cards if card.name in ledger_wins)}/${count(card for card in boss_cards if card.alias_of == '')}
        color: yellow
      - for: name in ledger_wins
        text: ${name}
        color: yellow
      - gauge: sum(ledger_found(card) for card in boss_cards)
        max: sum(count(card.deaths) for card in boss_cards)
        label: Deaths
        text: ${sum(ledger_found(card) for card in boss_cards)}/${sum(count(card.deaths) for card in boss_cards)}
        color: red
      - when: count(ledger_deaths) > 0
        text: ${reverse(ledger_deaths)}
        color: gray
