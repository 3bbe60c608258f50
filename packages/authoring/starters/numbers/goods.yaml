# A kind says what all things of one sort have.
kinds:
  goods:
    description: Something to sell for a day.
    fields:
      name:
        type: string
        description: What it is called
        examples: [Kites]
      cost:
        type: integer
        minimum: 0
        description: What a day's stock costs
        examples: [6]
      in_sun:
        type: integer
        minimum: 0
        description: What it brings in on a sunny day
        examples: [14]
      in_rain:
        type: integer
        minimum: 0
        description: What it brings in on a rainy day
        examples: [4]

# Add one here, and it is on sale the next morning.
goods:
  postcards:
    name: Postcards
    cost: 2
    in_sun: 6
    in_rain: 5
  soup:
    name: Soup
    cost: 5
    in_sun: 7
    in_rain: 15
  ices:
    name: Ices
    cost: 8
    in_sun: 22
    in_rain: 2
  umbrellas:
    name: Umbrellas
    cost: 10
    in_sun: 3
    in_rain: 24
