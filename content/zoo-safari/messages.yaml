# yaml-language-server: $schema=../../schemas/zoo-safari.schema.json
messages:
  # A pool that Zoo Tycoon has already: these lines are added to its own.
  quiet:
    - A quiet day. A family drives round twice with the windows up and asks where the animals were.
    - The heat lies on the park like a dog. Nothing moves but the ice-cream queue.

  banker:
    - Mr Grimsdyke is at the fence again, practising his swing.
    - A card comes from the bank. It has a kitten on the front, and inside it says "${plural(deadline - day, 'day')}".
    - Two men are pacing out the far paddock with a little flag. They say Mr Grimsdyke sent them.
