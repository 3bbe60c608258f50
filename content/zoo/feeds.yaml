# yaml-language-server: $schema=../../schemas/zoo.schema.json
feeds:
  cheap:
    name: Cheap
    price: 0.5
    risk: 2
  generic:
    name: Generic
    price: 1
    risk: 1
  premium:
    name: Premium
    price: 2
    risk: 0.5
