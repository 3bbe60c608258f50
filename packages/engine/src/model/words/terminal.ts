/** What only the terminal says. */
export const TERMINAL_WORDS = {
  quit: 'Quit',
  backToMenu: 'Back to the menu',
} as const;
