# yaml-language-server: $schema=../../schemas/honey.schema.json
# Each pool goes round in turn, so that no line comes twice running.
messages:
  honey:
    cycle:
      - Honey! Pooh puts it somewhere safe, which is not, this time, inside Pooh.
      - A serving of honey, sitting there as if it had been expecting him.
      - Pooh finds some honey, and asks it politely if it would like to come home with him.
      - More honey. That makes ${honey}, or will do if he stops tasting it.
      - It looks like honey and it smells like honey. Pooh takes it along for further study.
      - Another serving. A small hum begins somewhere about Pooh's middle.
  honey_enough:
    - That is enough honey for the whole week! All that Pooh has to do now is to be at Home with it before dark.
  flower:
    cycle:
      - Pooh stops to smell a flower, and feels a good deal more like going on.
      - A flower. Pooh puts his whole nose into it, sneezes, and is much the better.
      - Pooh sits by a flower for no time at all, and gets up rested.
  sting:
    cycle:
      - '"Ow!" says Pooh. The bee has made its point, and goes away.'
      - A bee sits down on Pooh's ear rather harder than it need have done.
      - Pooh explains that he is only passing. The bee explains something too.
      - '"I don''t think that was a friendly bee," says Pooh, rubbing the place.'
  owl_flies:
    cycle:
      - Owl says that he is Acquainted with a Locality. Before Pooh can ask what that is, he is put down in it, next to three servings of honey.
      - '"Hold tight," says Owl, only longer. The treetops go by underneath, and there is a secret station, with three servings in it.'
  owl_stays:
    cycle:
      - Owl has mislaid his secret station, but talks about it for so long that three servings turn up where they are standing.
      - '"Aviation is not indicated today," says Owl, and hands over three servings instead.'
  piglet:
    cycle:
      - '"I was saving it for somebody," says Piglet, holding up a serving of honey, "and I think it was you."'
      - Piglet has carried a pot nearly as big as himself all this way, and says that it was no trouble, when he has the breath.
  eeyore_helps:
    cycle:
      - Eeyore tells the nearest bee what sort of week he has had. It leaves the Forest at once, without stopping for its honey. One serving.
      - '"Don''t thank me," says Eeyore, seeing off a bee with his tail. "It dropped a serving. I don''t suppose it was meant for me."'
  eeyore_idle:
    cycle:
      - '"I came to chase a bee for you," says Eeyore, "and there isn''t one. That''s how it goes." He walks away, slowly.'
      - Eeyore looks for a bee to the left, and then to the right. "Not even bees," he says, and goes home.
  evening:
    cycle:
      - The shadows are getting longer than the things they belong to. ${plural(daylight, 'move')} until dark.
      - The sun has got down among the branches. ${plural(daylight, 'move')} until dark.
