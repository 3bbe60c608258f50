# yaml-language-server: $schema=../../schemas/zoo.schema.json
theme:
  cover: pictures/cover.svg
  icon: pictures/icon.svg
  frame: round
  colors:
    background: "#121212"
    text: "#eeeeee"
    accent: "#ffaf00"
    border: "#5f875f"
    muted: "#949494"
    good: "#87d75f"
    bad: "#ff875f"
  art:
    gradient: ["#ffd75f", "#ffaf00", "#ff8700", "#87d75f"]
    # The 2 after the bar says how far the drawing is indented, since its first line begins with spaces.
    title: |2-
         _______  _______  _______       (\_.-._/)        .-.
        |___   / |   _   ||   _   |      / \ | / \       (o o)
           /  /  |  | |  ||  | |  |     (= o   o =)     /| v |\
          /  /_  |  |_|  ||  |_|  |      \= \_/ =/     (/     \)     .-==-.
         /_____| |_______||_______|       '._^_.'        \   /      /_/\/\_\(o)
            T  Y  C  O  O  N              /|   |\        _^-^_       U    U
      "'"''"'""'"''"'"'""''"'"''"'""'"''"'"'""''"'"''"'""'"''"'"'""''"'"''"'""'
    neutral: |2-
           \ | /
        --  .-.  --     .-==-.
      _____/___\____   /_/\/\_\(-)  z z
       ~ ~~ ~~~ ~~ ~    U    U
    lose: |2-
       _|_|_|_|_|_|_|_|_|_|_
        | | .---------. | |
      o-o-o-| CLOSED  |-o-o-o
        | | '---------' | |
       _|_|_|_|_|_|_|_|_|_|_
