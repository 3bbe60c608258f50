/** What a key does on every screen, besides answering. */
export type Command = 'undo' | 'save' | 'help' | 'menu' | 'leave';

/** A key's name is its character on a US layout, or a word such as `escape` or `ctrl-z`. */
const COMMANDS = new Map<string, Command>([
  ['u', 'undo'],
  ['U', 'undo'],
  ['ctrl-z', 'undo'],
  ['s', 'save'],
  ['ctrl-s', 'save'],
  ['?', 'help'],
  ['f1', 'help'],
  ['escape', 'menu'],
  ['q', 'leave'],
]);

export const commandOf = (key: string): Command | undefined => COMMANDS.get(key);
