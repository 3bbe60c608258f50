# yaml-language-server: $schema=../../schemas/zoo.schema.json
# What `turnwright new` can write for a mod of this game, besides animals and feeds.
templates:
  message:
    description: A status message, for one of the things that happen in a day.
    fields:
      event:
        of: messages
        default: quiet
        description: When it is shown
      text:
        default: A visitor asks the way to the dodos.
        minLength: 1
        description: What it says
    files:
      - path: messages/{{id}}.yaml
        content: |
          # These lines join those that the game has. Each time, one of them all is picked to be shown.
          # Add more below, each after a `- `. A line can show a value, such as ${day} or ${money(bank)}.
          messages:
            {{event}}:
              - {{text}}
    next: |-
      Play it: turnwright play {{folder}}

  event:
    description: Something new that can happen in a day, with a choice to make.
    fields:
      name:
        default: a film crew
        minLength: 1
        description: Who comes to the gate
    files:
      - path: events/{{id}}.yaml
        content: |
          events:
            {{id}}:
              # One event of the deck `daily` happens each day.
              deck: daily
              # It can happen only while this is true.
              when: count(zoo) > 0
              # How likely it is. A birth, a boom and a quiet day have 1 each.
              weight: 1
              text: |-
                At the gate stands {{name}}, wanting the zoo for a whole afternoon.
              question: What do you say?
              choices:
                agree:
                  label: Yes, for $500
                  text: They leave the place almost as they found it.
                  do:
                    # The bonus is paid in the evening.
                    - bonus += 500
                refuse:
                  label: No, the animals need their rest
                  text: The animals sleep through the afternoon, unaware of the favour.
    next: |-
      Make the story your own, then play it: turnwright play {{folder}}
