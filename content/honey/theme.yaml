# yaml-language-server: $schema=../../schemas/honey.schema.json
theme:
  cover: pictures/cover.svg
  icon: pictures/icon.svg
  frame: heavy
  colors:
    background: "#1c1c1c"
    ground: "#005f00"
    text: "#ffffd7"
    accent: "#ffd75f"
    border: "#875f00"
    muted: "#afaf87"
    good: "#ffd75f"
    bad: "#ff875f"
  art:
    gradient: ["#afd75f", "#d7d75f", "#ffd75f", "#ffaf00"]
    # The 2 after the bar says how far the drawing is indented, since its first line begins with spaces.
    title: |2-
         .-~~-.                     oo                 /\
       (        )        . - ~ - . (##)-      /\      /  \
      (          )     .                     /  \    /    \
       '-.    .-'       T H E   H O N E Y    /  \    /    \
          |  |    ___        W A L K        /    \  /      \
          |()|   )___(                      '-..-'  '--..--'
      ,,,/    \,(_____),,,,, : ,,, : ,,, : ,,,||,,,,,,,||,,,,
    win: |2-
               ___
              )___(
          ___(_____)___       oo
         )___(     )___(  . ~(##)-
        (_____)   (_____)
    lose: |2-
         ___
        )   (      ?
       (     )
        '---'   .  .
    endings:
      stung: |2-
             oo
        . ~ (##)-      oo
           oo     . ~ (##)-
        ~ (##)-
      lost: |2-
          *    .-.     .     *
         /\   ( (    *   /\
        /  \   '-'      /  \
        /  \    oo      /  \
         ||              ||
      exhausted: |2-
                     z
                  z
           ()--()
          ( -  - )____
        ,,,(_()_)_____),,,
