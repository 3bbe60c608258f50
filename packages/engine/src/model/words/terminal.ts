/** What only the terminal says. */
export const TERMINAL_WORDS = {
  quit: 'Quit',
  fileHoldsGame: '${file} holds a game at turn ${n}.',
  newGameWithBackup: 'New game, and keep that one in a backup',
  notRecorded: '${file} keeps the first game; this one is not recorded.',
  backToMenu: 'Back to the menu',

  whichGame: 'Which game?',
  pickOrQuit: 'Answer with a number from 1 to ${n}, or q to quit.',
  typeAnswer: 'Type ${wanted}.',
  notPossibleBecause: 'not possible: ${reason}',
  gaugeOf: '${value} of ${n}',
  unchanged: 'unchanged',
  upBy: 'up ${n}',
  downBy: 'down ${n}',
  chartRange: 'lowest ${low}, highest ${high}',
  youWinPlainly: 'You win.',
} as const;
