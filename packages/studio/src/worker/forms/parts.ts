// What a form or a table is made of, as plain data. The worker reads it from the pack, and the views draw it.
import type { Path, TextStyle, Value } from '@turnwright/authoring/yaml/edit';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Subject } from '../../subject';

/** How many rows a table shows at once. */
export const PAGE_ROWS = 50;
/** A list of this many options has been cut short, so its control is one to type in. */
export const MOST_OPTIONS = 400;

export interface Trouble {
  severity: 'error' | 'warning';
  message: string;
  help: string;
}

export interface Option {
  value: string | number | boolean;
  /** What the game calls it, where that is not its id. */
  label?: string;
  /** What it is the id of. */
  subject?: Subject;
}

/** How one value is edited. */
export interface Control {
  is:
    | 'text'
    /** Text that players read. */
    | 'prose'
    /** Text whose spaces count. */
    | 'drawing'
    | 'number'
    | 'expression'
    /** A step that is a line of code. */
    | 'statement'
    | 'boolean'
    /** One of `options`. */
    | 'pick'
    /** An id that may be one of `options`, or a new one. */
    | 'name'
    | 'color'
    | 'file'
    /** A list of short values, each an `item`. */
    | 'items'
    /** What no other control can show, as it is written. */
    | 'yaml'
    /** In a table, what needs the room of a form. */
    | 'summary';
  /** The key of a list in `Lists`. For what is typed, they are suggestions. */
  options?: string;
  item?: Control;
  media?: Schema['media'];
  /** Whether an item may be given with a count. */
  isCounted?: boolean;
  /** Whether anything but a number must be kept out of the file, where it would change a variable's type. */
  isStrict?: boolean;
  /** Where a new scene is put that is made for this control. */
  newScenes?: Path;
  /** What else can be made for it. */
  makes?: 'ending';
  example?: string;
}

/** Options are sent once, however many controls offer them. */
export type Lists = Record<string, Option[]>;

interface Common {
  path: Path;
  /** What stands beside it. */
  title: string;
  /** For screen readers and undo, such as `cost of tiger`. */
  name: string;
  hint?: string;
  /** The keys that come after it, for when it is first written. */
  before?: string[];
  isWritten: boolean;
  /** Whether it is offered by a menu until it is written. */
  isFolded?: boolean;
  isRequired?: boolean;
  /** The id of the pack that has it, where that is not the project. */
  base?: string;
  /** The name of the anchor on it. */
  anchor?: string;
  /** What the lines of comment above it say. */
  comment?: string;
  troubles?: Trouble[];
}

export interface Cell extends Common {
  is: 'cell';
  control: Control;
  text: string;
  /** Of a list. */
  items?: string[];
  /** Where a value comes from that is not written here: `tiger`, or `the default`. */
  inherited?: string;
  /** What the base pack has, where the project's patch changes it. */
  was?: string;
  style?: TextStyle | 'quoted';
  /** The line break that ends its text in the file, and is not shown. */
  ending?: string;
  /** Whether one item is written without a list. */
  isAlone?: boolean;
  /** Whether it may be lines that vary instead. */
  canVary?: boolean;
}

/** Keys that belong together: a scene, a choice, a step. */
export interface Group extends Common {
  is: 'group';
  /** The part that stands on its first line, such as the label of a choice. */
  lead?: Part;
  parts: Part[];
  /** Where it has a page of its own. */
  subject?: Subject;
  /** Whether only that page shows its parts. */
  isElsewhere?: boolean;
}

/** Something that can be added to a list. */
export interface Addable {
  label: string;
  hint?: string;
  /** The heading that it stands under in the menu. */
  section?: string;
  value: Value;
}

export interface List extends Common {
  is: 'list';
  items: Part[];
  /** What one item is called. */
  noun: string;
  /** What it is in, in words. */
  owner: string;
  /** What a new item is. Steps have their own menu. */
  blank?: Value;
  /** The full id of the scene whose menu of steps it has. */
  scene?: string;
  /** For lines that vary: the key that they are under, and the path of the text or the pool. */
  varying?: { mode: string; path: Path };
  /** The items that it has by inheritance or by default, which it must be given before they can be changed. */
  inherited?: { from: string; items: Value[] };
}

/** Things by ids that the author chooses. */
export interface Named extends Common {
  is: 'named';
  look: 'choices' | 'scenes' | 'variables' | 'rows' | 'cards';
  items: Part[];
  noun: string;
  owner: string;
  blank: Value;
  /** The key of `blank` that takes the name as it was typed. */
  namedBy?: string;
}

/** How a block goes on: its exit or its prompt. */
export interface Way extends Common {
  is: 'way';
  /** Its key, or nothing. */
  current: string;
  /** By key, what a way is at first, or the cell that says where it leads, or the choices that it is to have. */
  ways: Record<
    string,
    { title: string; hint?: string; isPrompt?: boolean } & ({ blank: Value } | { target: Cell } | { named: Named })
  >;
  /** Whether it is a scene's own. */
  isScene?: boolean;
  /** The keys that the block has, and that go with its way. */
  beside: string[];
  /** What it means to have none. */
  otherwise: string;
}

export type Part = Cell | Group | List | Named | Way;
