import { schema, type Schema } from '../schema/schema';

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
export const COLOR_NAMES = [...BASIC, 'gray', 'grey', ...BASIC.slice(1).map((name) => `bright-${name}`)];
const PATTERN = `^(${COLOR_NAMES.join('|')}|#[0-9a-fA-F]{6})$`;
const COLOR = new RegExp(PATTERN);

/** The colours that a theme may set, which styled text may name as well. */
export const THEME_COLORS = ['text', 'background', 'ground', 'accent', 'border', 'muted', 'good', 'bad'];

/** Whether a text is the name of a colour, or `#rrggbb`. */
export const isColor = (text: string): boolean => COLOR.test(text);

/** A colour as content writes it. */
export function colorSchema(description: string): Schema {
  const forms = `One of ${BASIC.join(', ')} or gray, with or without bright- before it, or "#rrggbb" in quotes.`;
  return schema.name(`${description} ${forms}`, 'yellow', { pattern: PATTERN });
}
