import { dedent, DONE, HEADER, packOf } from '../../support/packs';

/** A .po file. A key is `context | source`, or a source alone. */
export function po(entries: Record<string, string>): string {
  return Object.entries(entries)
    .map(([key, translation]) => {
      const [source, context] = key.split(' | ').reverse();
      return `${context ? `msgctxt "${context}"\n` : ''}msgid ${JSON.stringify(source)}\nmsgstr ${JSON.stringify(translation)}\n`;
    })
    .join('\n');
}

export const game = (content: string) => HEADER + DONE + dedent(content);

export const translated = (content: string, locales: Record<string, string>) =>
  packOf({
    'pack.yaml': game(content),
    ...Object.fromEntries(Object.entries(locales).map(([tag, text]) => [`locales/${tag}.po`, text])),
  });

export const SHOP = `
  variables: { n: 1, mood: calm, secret: hidden }
  kinds: { pets: { fields: { name: { type: string } } } }
  pets: { cat: { name: Cat }, dog: { name: Dog } }
  scenes:
    hall:
      text: You have \${plural(n, 'cat')}.
      question: Well?
      choices:
        more: { label: More, do: [n += 1], goto: hall }
        leave: { label: Leave, enabled: secret == 'shown' and mood != '', reason: Not yet., end: done }`;
