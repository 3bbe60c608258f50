# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
# The zoo has a theme already, so this one is a patch. What it leaves out, such as the drawing for a loss, stays.
patch:
  theme:
    cover: pictures/cover.svg
    icon: pictures/icon.svg
    frame: square
    colors:
      background: "#262626"
      text: "#ffffd7"
      accent: "#ffaf5f"
      border: "#af875f"
      muted: "#afaf87"
      good: "#d7d75f"
      bad: "#ff5f5f"
    art:
      gradient: ["#ff5f87", "#ff875f", "#ffaf5f", "#ffd787"]
      title: |2-
           _.--""""""""--._                                  oo
          (________________)     S  A  F  A  R  I           (o \__
              \ \  | / /                                    /:/--'
               '.\ |/.'            \   |   /               /:/
                  ||             -   .---.   -      ,-----':/
                  ||                /     \        /|_:_:_:|
        ,,;,,,;,,/__\,,;,,,,;,,,,,,/_______\,,,;,,,,||,,,,||,,,;,,
      win: |2-
          \\\|||///
         \\ ^   ^ //    .--------.
         --( \_/ )--    |  PAID  |
         //  '-'  \\    '--------'
          ///|||\\\
