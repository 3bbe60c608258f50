const MIB = 1024 * 1024;

/** Past any of these the answer is a quick error that names the limit and the place. */
export const limits = Object.freeze({
  fileBytes: 16 * MIB,
  packBytes: 64 * MIB,
  /** One picture, sound or font; all of a game's; and all that one page holds within itself. */
  mediaFileBytes: 32 * MIB,
  mediaBytes: 400 * MIB,
  embeddedBytes: 100 * MIB,
  nesting: 100,
  /** Operators in a row and formulas that use formulas: each takes a frame of the call stack. */
  chain: 1_000,
  /** The same in play, over all the routines and live fields that are running. */
  calls: 2_000,
  aliasNodes: 1_000_000,
  /** A message is compiled once for each step that shows it. */
  messageCopies: 200_000,
  /** The exits of a routine are noted once for each step that calls it. */
  exitCopies: 500_000,
  poEntries: 250_000,
  /** A hook is linked once for each scene that it stands before. */
  hookCopies: 200_000,
  /** Each entry holds a value for every field of its kind, written or not. */
  fieldCopies: 5_000_000,
  work: 10_000_000,
  /** Members of a group, entries of a kind, items of a list, characters of a text. */
  size: 1_000_000,
  /** In one save or recording. */
  savedValues: 8_000_000,
  /** The things in one save that its game no longer has. Each gets a warning, with a search for what it is called now. */
  saveWarnings: 100_000,
  waiting: 1_000,
  mapSide: 1_024,
  answerLength: 1_000,
});
