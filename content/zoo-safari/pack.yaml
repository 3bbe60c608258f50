# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
format: 1
id: zoo-safari
title: Zoo Safari
version: 1.0.0
description: Your aunt has left you a safari park and her debts. You have thirty days to raise the money.
license: MIT
# A mod starts with everything in the pack that it extends. It adds by defining new ids, and changes by `patch`.
extends: zoo
markup: true

variables:
  target: 150000
  deadline: 30
  # The park's stars in the guidebook. Events raise and lower them, and the crowds follow.
  stars:
    start: 2
    min: 1
    max: 5

formulas:
  # The share of its usual takings that every animal earns: 90% with one star, 130% with five.
  crowds: 0.8 + stars / 10
  # Prices in events grow with the park, so that they matter as much in the last week as in the first.
  fee: max(200, 100 * round(earnings / 100))

endings:
  saved:
    when: bank >= target
    result: win
    title: Park saved on day ${day}
    score: bank + 10000 * (deadline - day)
    score_label: Bank and time bonus
    score_text: ${money(bank + 10000 * (deadline - day))}
    text: |-
      On day ${day} you wheel ${money(target)} into Mr Grimsdyke's office in a feed barrow. He counts it twice, hoping for a different answer.
      The park is yours. That evening you find a note in Aunt Marjorie's hand, tucked behind the deeds: "Knew you would. The second mortgage is in the other drawer."
      The time bonus is ${money(10000)} for each day to spare, and you have ${deadline - day}.
  foreclosed:
    result: lose
    title: Lost to golf
    score: bank
    score_label: Raised
    score_text: ${money(bank)}
    text: |-
      Mr Grimsdyke comes at sunset on day ${day}, as he said he would. You are ${money(target - bank)} short.
      The animals go to good homes and the land goes to golf. For years afterwards, players at the ninth hole complain of being watched by meerkats.
