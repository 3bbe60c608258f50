export const MINE = `
  variables: { gold: 0, name: nobody }
  panels:
    purse:
      title: Purse
      rows:
        - { label: Gold, gauge: gold, max: 5 }
  scenes:
    hall:
      text: You stand in the mine.
      question: What now?
      choices:
        dig: { label: Dig, do: [gold += 1, say: 'You have \${gold} coins.'], again: true }
        buy: { label: Buy a lamp, enabled: gold >= 5, reason: It costs five., again: true }
        sign: { label: Sign the book, goto: book }
        slip: { label: Slip, do: [gold = 1 / (gold - gold)], again: true }
        leave: { label: Leave, end: done }
    book:
      question: Your name?
      ask: { into: name, max: 60, text: 'Hello, \${name}.', goto: hall }
  endings:
    done: { result: win, score: gold, text: Daylight. }`;
