const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/**
 * The names that format 1 began with. These lists never grow: a pack or a plugin may already use any other name, so a
 * built-in that is not here gives way to whatever declares the same name.
 */
const FIRST_NAMES = {
  /** Keys at the top of a file that no kind and no plugin can take. */
  reserved: words(`format id title version description authors license start extends plugins patch
    variables formulas kinds groups scenes events messages endings renamed`),
  section: words('panels theme templates tests grid'),
  kind: words('pieces maps'),
  step: words(`say message if for while one_of spawn remove create goto draw again end
    enter leave_map teleport remove_piece place_piece`),
  prompt: words('choices ask walk'),
  /** Keys of a scene or an event that no prompt can take. */
  sceneKey: words('text do goto clear draw again end question variables scenes deck when once chance weight'),
  function: words(`count sum first pick any all min max abs floor ceil round money plural join lower upper length
    random chance on_map map_is player_row player_column count_pieces distance_to`),
  state: words('grid'),
};

export type NameSpace = keyof typeof FIRST_NAMES;

export const isFirstName = (space: NameSpace, name: string): boolean => FIRST_NAMES[space].has(name);
