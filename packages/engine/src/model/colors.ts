import { schema, type Schema } from '../schema/schema';

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const NAMES = [...BASIC, 'gray', 'grey', ...BASIC.slice(1).map((name) => `bright-${name}`)];

/** A colour as content writes it. */
export function colorSchema(description: string): Schema {
  const forms = `One of ${BASIC.join(', ')} or gray, with or without bright- before it, or "#rrggbb" in quotes.`;
  return schema.name(`${description} ${forms}`, 'yellow', { pattern: `^(${NAMES.join('|')}|#[0-9a-fA-F]{6})$` });
}
