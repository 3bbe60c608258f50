/** What only the terminal says. */
export const TERMINAL_WORDS = {
  quit: 'Quit',
  fileHoldsGame: '${file} holds a game at turn ${n}.',
  newGameWithBackup: 'New game, and keep that one in a backup',
  notRecorded: '${file} keeps the first game; this one is not recorded.',
  backToMenu: 'Back to the menu',
} as const;
