# yaml-language-server: $schema=../../schemas/zoo-season.schema.json
patch:
  theme:
    cover: pictures/cover.svg
    icon: pictures/icon.svg
    frame: round
    colors:
      background: "#1c1c1c"
      accent: "#5fd7d7"
      border: "#5f8787"
      muted: "#87afaf"
      good: "#afd75f"
      bad: "#ff8787"
    art:
      gradient: ["#ffd75f", "#afd75f", "#5fd7af", "#5fd7d7"]
      title: |2-
            *       *       *       *       *
                                                        .-"-.   o
              Z O O    S E A S O N                     ( o.o )    o
                                                   .--' \_Y_/ `-. o
            .---------------------.               (    (")(")
            |  REVIEW IN 4 DAYS   |                `-.______.-'
        ~~~~'---------||----------'~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
