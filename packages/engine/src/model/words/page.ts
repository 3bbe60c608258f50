/** What only the web page says. */
export const PAGE_WORDS = {
  story: 'Story',
} as const;
