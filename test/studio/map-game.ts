/** A game on one map, `yard`, which has these rows. */
export const mapGame = (rows: string[]) => ({
  'pack.yaml': `format: 1
id: yard
title: The Yard
plugins: [grid]
start: arrive
scenes:
  arrive:
    do:
      - enter: maps.yard
    walk:
endings:
  rich: { result: win, text: Gold! }
pieces:
  wall: { name: Wall, symbol: '#', blocks: true, background: '#aa0000' }
  tree: { name: Tree, symbol: 🌲, blocks: true }
  farmer: { name: Farmer, symbol: 🧑‍🌾 }
  gold: { name: Gold, symbol: $, goal: true, meet: { end: rich } }
`,
  'maps.yaml': `# Keep off the grass.\nmaps:\n  yard:\n    name: The Yard\n    layout: |\n${rows.map((row) => `      ${row}\n`).join('')}`,
});
