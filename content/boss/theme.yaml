# yaml-language-server: $schema=../../schemas/boss.schema.json
theme:
  cover: pictures/cover.svg
  icon: pictures/icon.svg
  frame: double
  colors:
    background: "#080808"
    text: "#e4e4e4"
    accent: "#ff5f5f"
    border: "#5f5f87"
    muted: "#8787af"
    good: "#ffd75f"
    bad: "#ff8787"
  art:
    gradient: ["#ffd75f", "#ffaf5f", "#ff875f", "#ff5f5f", "#d7005f"]
    # The 2 after the bar says how far the drawing is indented, since its first line begins with spaces.
    title: |2-
        .-"""-.                                         .-"""-.
       /  ___  \     #####    ####    #####   #####    /  ___  \
      |  |o o|  |    ##  ##  ##  ##  ##      ##       |  |   |  |
      |  '---'  |    #####   ##  ##   ####    ####    |  '---'  |
      |       o |    ##  ##  ##  ##      ##      ##   | o       |
      |         |    #####    ####   #####   #####    |         |
      |_________|    o==[]::  F  I  G  H  T  ::::>    |_________|
    win: |2-
        \    o    /
      --    _|_    --
        /    H    \
          .--H--.
      ___/_______\___
    lose: |2-
          .-----.
         /   +   \
        |  Y O U  |
        |         |
      ,,|,,,,,,,,,|,,
