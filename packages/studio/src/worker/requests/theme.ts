import type { Path } from '@turnwright/authoring/yaml/edit';
import { themePlugin } from '@turnwright/engine/core/theme';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Changes } from '../../project/content';
import type { Location } from '../../subject';
import type { Context } from '../context';
import type { Cell, Lists } from '../forms/parts';
import { Reader } from '../forms/reader';
import { editPack } from './edit-pack';
import { fileNamedBy, freePath, pathInBase } from './media-files';
import { locationOf } from './subjects';

/** A key of the theme that names a file, and that file as the project has it. */
export interface FileSlot {
  cell: Cell;
  file?: string;
}

export interface ThemeForm {
  colors: Cell[];
  frame: Cell;
  hide: Cell;
  files: Record<'cover' | 'icon' | 'text' | 'heading', FileSlot>;
  /** `at` is where its rules are, if the theme holds them itself. */
  css: FileSlot & { at?: Location };
  lists: Lists;
}

const THEME = themePlugin.sections![0]!.schema;

const FIRST_SHEET = `/* Your own style sheet. Its rules win over the page's. Change these, and watch the game. */

:root {
  /* How round the corners are. */
  --radius: 0.5rem;
}

/* The text of the story. */
.story {
}

/* The question, and the list of choices. */
.question {
}

.choices {
}

/* There are also .title-screen, .cover, .top-bar, .panel, .ending, .backdrop, .speech, .speaker and .portrait.
   One scene alone is .game[data-scene="hall"]. A picture of this project is url(pictures/paper.png). */
`;

/** Null while the pack cannot be read. */
export function theme(context: Context): ThemeForm | null {
  if (!context.analysis.content) return null;
  const reader = new Reader(context);
  const cellAt = (name: string, ...keys: string[]): Cell => {
    const path: Path = ['theme', ...keys];
    const schema = keys.reduce((outer: Schema, key) => outer.properties![key]!, THEME);
    const control = reader.controls.of(schema, { key: keys.at(-1)! })!;
    return reader.cell(reader.nodeAt(path), { ...control, example: undefined }, { path, title: keys.at(-1)!, name });
  };
  const slotAt = (name: string, ...keys: string[]): FileSlot => ({
    cell: cellAt(name, ...keys),
    file: fileNamedBy(context, reader.nodeAt(['theme', ...keys])),
  });
  const css = reader.nodeAt(['theme', 'css']);
  return {
    colors: Object.keys(THEME.properties!.colors!.properties!).map((key) => cellAt(`${key} colour`, 'colors', key)),
    frame: cellAt('frame', 'frame'),
    hide: cellAt('what is hidden', 'hide'),
    files: {
      cover: slotAt('cover', 'cover'),
      icon: slotAt('icon', 'icon'),
      text: slotAt('story font', 'fonts', 'text'),
      heading: slotAt('title font', 'fonts', 'heading'),
    },
    css: css?.text.includes('{')
      ? { cell: cellAt('style sheet', 'css'), at: locationOf(css) }
      : slotAt('style sheet', 'css'),
    lists: reader.controls.lists,
  };
}

/** A sheet to begin from: a copy of the base pack's, which it replaces, or else an outline. */
export function newStyleSheet(context: Context): { changes: Changes; path: string } {
  const old = new Reader(context).nodeAt(['theme', 'css']);
  const inherited = old?.text.includes('{') ? old.text : context.text(fileNamedBy(context, old) ?? '');
  const path = freePath([...context.paths, ...pathInBase(context, ['theme', 'css'])], 'look.css');
  return {
    path,
    changes: {
      [path]: inherited ?? FIRST_SHEET,
      ...editPack(context, [{ op: 'set', path: ['theme', 'css'], value: path }]),
    },
  };
}
