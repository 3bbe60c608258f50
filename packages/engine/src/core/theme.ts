import type { Node } from '../base/node';
import { cleanText, quote } from '../base/words';
import { colorSchema } from '../model/colors';
import type { Pack } from '../model/pack';
import { definePlugin, defineSection } from '../model/plugin';
import { keyOf } from '../model/semantics';
import { schema, type Schema } from '../schema/schema';

/** How a pack asks to look. Whatever it leaves out is the screen's to choose. */
export interface Theme {
  colors: Partial<Record<'text' | 'background' | 'ground' | 'accent' | 'border' | 'muted' | 'good' | 'bad', string>>;
  frame?: 'round' | 'square' | 'double' | 'heavy' | 'ascii';
  /** Drawings as lines of text. */
  art: Partial<Record<'title' | 'win' | 'lose' | 'neutral', string[]>>;
  /** Drawings by the id of an ending, which come before the one for its result. */
  endings: ReadonlyMap<string, string[]>;
  /** The colours of the title's drawing, from top to bottom. */
  gradient: string[];
  /** The keys of image files, for the title screen and the browser's tab. */
  cover?: string;
  icon?: string;
  /** The keys of font files. */
  fonts: Partial<Record<'text' | 'heading', string>>;
  /** The key of a style sheet's file, or the sheet itself where the theme holds it. */
  css?: string | Node;
  /** What the screens leave out. */
  hide: readonly (typeof HIDEABLE)[number][];
}

const HIDEABLE = ['turns', 'numbers', 'verdict', 'scores'] as const;

const drawing = (description: string): Schema =>
  schema.text(`${description} It is shown exactly as written.`, ' /\\_/\\\n( o.o )');

const colors = schema.object(
  {
    text: colorSchema('The story and the choices.'),
    background: colorSchema("The whole screen; the terminal's own if not given."),
    ground: colorSchema('The cells of a map that have no background of their own.'),
    accent: colorSchema('Headings, keys and the selected choice.'),
    border: colorSchema('The frames of boxes.'),
    muted: colorSchema('Older text, and choices that are not possible.'),
    good: colorSchema('A win, and gauges and charts without a colour of their own.'),
    bad: colorSchema('A loss, and a refused answer.'),
  },
  [],
  { description: 'The colours of the screen.', examples: [{ accent: 'yellow' }] },
);

const art = schema.object(
  {
    title: drawing('A drawing for the title screen. 72 columns by 10 rows fit a small window.'),
    gradient: schema.list(
      "The colours of the title's drawing, from top to bottom.",
      ['yellow', 'red'],
      colorSchema('A band of the drawing.'),
    ),
    win: drawing('A drawing for a win. 36 columns by 6 rows fit a small window.'),
    lose: drawing('A drawing for a loss.'),
    neutral: drawing('A drawing for an ending that is neither.'),
    endings: schema.byId(
      'Drawings for single endings, by id, in place of those for their results.',
      { rich: '$$$' },
      drawing('A drawing for this ending.'),
    ),
  },
  [],
  { description: 'Drawings made of text.', examples: [{ win: '\\o/' }] },
);

const fonts = schema.object(
  {
    text: schema.name('The font file of the story and the choices.', 'fonts/story.woff2', { media: 'font' }),
    heading: schema.name('The font file of titles.', 'fonts/titles.woff2', { media: 'font' }),
  },
  [],
  { description: 'The fonts of the web page: WOFF2, WOFF, TTF or OTF files.', examples: [{ text: 'story.woff2' }] },
);

const linesOf = (text = ''): string[] => cleanText(text).split('\n');

export const themeSection = defineSection<Theme>({
  key: 'theme',
  schema: schema.object(
    {
      colors,
      frame: schema.name('The lines round boxes.', 'double', { enum: ['round', 'square', 'double', 'heavy', 'ascii'] }),
      art,
      cover: schema.name('An image file for the title screen of the web page.', 'pictures/cover.png', {
        media: 'image',
      }),
      icon: schema.name("An image file for the browser's tab.", 'pictures/icon.png', { media: 'image' }),
      fonts,
      css: schema.name(
        'A style sheet of your own for the web page: a .css file, or the rules themselves.',
        'look.css',
        { media: 'style' },
      ),
      hide: schema.list(
        'What both screens leave out: the count of `turns`, the `numbers` of choices, the `verdict`, the best `scores`.',
        ['turns'],
        schema.name('Something to leave out.', 'turns', { enum: HIDEABLE }),
      ),
    },
    [],
    {
      description: 'How the game looks on the full screen and on the web page.',
      examples: [{ colors: { accent: 'yellow' } }],
    },
  ),
  compile(section, compiler) {
    const drawings = section.get('art');
    const single = drawings.values().filter(({ name }) => name !== 'endings' && name !== 'gradient');
    const endings = drawings.get('endings').values();
    // Only a warning, since a mod may take an ending away and need not know of its drawing.
    for (const { name, head } of endings.filter((node) => !compiler.model.lookUp(compiler.endings, keyOf(node)))) {
      const help = compiler.suggest(name, compiler.endings.keys(), 'Add it under `endings`, or take the drawing out.');
      compiler.warning('unknown-ending', head, `There is no ending called ${quote(name)} to show this drawing.`, help);
    }
    const painted = section.get('colors').values();
    const css = section.get('css');
    return {
      colors: Object.fromEntries(painted.map((node) => [node.name, node.string])),
      frame: section.get('frame').string as Theme['frame'],
      art: Object.fromEntries(single.map((node) => [node.name, linesOf(node.string)])),
      endings: new Map(endings.map((node) => [node.name, linesOf(node.string)])),
      gradient: drawings.get('gradient').items.flatMap((node) => node.string ?? []),
      cover: compiler.file(section.get('cover'), 'image'),
      icon: compiler.file(section.get('icon'), 'image'),
      fonts: Object.fromEntries(
        section
          .get('fonts')
          .values()
          .map((node) => [node.name, compiler.file(node, 'font')]),
      ),
      css: css.text.includes('{') ? css : compiler.file(css, 'style'),
      hide: section.get('hide').items.map((node) => node.text as Theme['hide'][number]),
    };
  },
});

export const themePlugin = definePlugin({ id: 'theme', sections: [themeSection] });

/** The `theme` section of a pack, after its mods. */
export function themeOf(pack: Pack): Theme {
  return pack.program.sections.get(themeSection) as Theme;
}
