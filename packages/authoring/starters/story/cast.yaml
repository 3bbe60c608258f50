# Those who speak. In a scene, `- maren: Hello.` is a line of Maren's.
cast:
  maren:
    name: Maren
    color: "#8fd3ff"
    portrait: maren
  tam:
    name: Tam
    color: "#ffcf5c"
    portrait: tam

# A description is what a player gets who cannot see the picture.
images:
  coast:
    file: pictures/coast.svg
    description: A dark lighthouse above a rough sea
  kitchen:
    file: pictures/kitchen.svg
    description: A round kitchen, lit by its stove
  beam:
    file: pictures/beam.svg
    description: The lighthouse, with its beam out over the water
  maren:
    file: pictures/maren.svg
    description: An old woman in a blue jersey
  tam:
    file: pictures/tam.svg
    description: A boy in a yellow rain hat
