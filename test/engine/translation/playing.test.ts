import { checkTranslations, Game, languageOf, languagesOf, loadPack, memorySource } from 'turnwright';
import { expect, test, vi } from 'vitest';
import { packOf, play } from '../../support/packs';
import { game, po, SHOP, translated } from './support';

const LINE = "You have ${plural(n, 'cat')}.";
const POLISH = po({
  [LINE]: "Masz ${n} ${forms(n, 'kota', 'koty', 'kotów')}.",
  More: 'Więcej',
  'Not yet.': 'Jeszcze nie.',
});

async function shown(text: string, entries: Record<string, string>, language = 'es', more = '') {
  const content = SHOP.replace("You have ${plural(n, 'cat')}.", () => JSON.stringify(text)) + more;
  return play(await translated(content, { [language]: po(entries) }), [], { language }).view;
}

test("`forms` follows the language's plural rules, and a missing line falls back", async () => {
  const { text, view } = play(await translated(SHOP, { pl: POLISH }), ['more', 'more', 'more', 'more'], {
    language: 'pl',
  });
  expect(text).toEqual(['Masz 1 kota.', 'Masz 2 koty.', 'Masz 3 koty.', 'Masz 4 koty.', 'Masz 5 kotów.']);
  expect(view.prompt).toMatchObject({
    question: 'Well?',
    choices: [
      { id: 'more', label: 'Więcej' },
      { label: 'Leave', reason: 'Jeszcze nie.' },
    ],
  });
});

const NAMES = {
  'a (value) | Cat': 'Gato',
  'b (value) | Dog': 'Perro',
  'c (value) | calm': 'tranquilo',
  'd (value) | yes': 'sí',
};

test.each([
  ['${pets.cat} ${lower(pets.dog.name)} ${upper(mood)}', 'Gato perro TRANQUILO'],
  ["${pets} ${join([lower(p.name) for p in pets if p.name != 'Cat'], '+')}", 'Gato, Perro perro'],
  ["${'yes' if lower(pets.cat.name) == 'cat' and mood == 'calm' else 'no'}", 'sí'],
  ["${mood == 'tranquilo'} ${length(mood)} ${mood + '!'}", 'false 4 tranquilo!'],
  ['${1234.5} ${money(12345.678)} ${money(20)} ${1e-30}', `1234,5 12.345,68\u00a0$ 20\u00a0$ 0,${'0'.repeat(29)}1`],
  ['${plural(2, pets.dog.name)}', '2 Perros'],
])('%s translates what is shown, and compares the original', async (text, expected) => {
  expect((await shown(text, NAMES)).text).toEqual([expected]);
});

test("a translator's own literal is not looked up, and one that was left is", async () => {
  const source = "A ${'yes' if n == 1 else 'no'}";
  expect((await shown(source, { ...NAMES, [source]: "${'calm'} ${'yes'}" })).text).toEqual(['calm sí']);
});

test('`plural` in a French line is singular at 0', async () => {
  expect((await shown('${n - 1} cats', { '${n - 1} cats': "${plural(n - 1, 'chat')}" }, 'fr')).text).toEqual([
    '0 chat',
  ]);
});

test.each([
  '${1 / (n - 1)}',
  '${nothing}',
  '${random(1, 6)}',
  '${count(x for x in 1..900000 if any(y < 0 for y in 1..x))}',
  '*open',
])('the translation %s gives way to the original', async (translation) => {
  expect((await shown('*Hi.*', { '*Hi.*': translation }, 'es', '\n  markup: true')).text).toEqual(['Hi.']);
});

test('a translation has marks of its own', async () => {
  const view = await shown('Hi *you*', { 'Hi *you*': '**Tú**, hola' }, 'es', '\n  markup: true');
  expect(view.styled).toEqual([[{ text: 'Tú', bold: true }, { text: ', hola' }]]);
});

test('pt-BR falls back to pt, line by line, and a fuzzy line to the original', async () => {
  const pack = await translated(SHOP, {
    pt: `${po({ More: 'Mais', Leave: 'Sair' })}\n#, fuzzy\n${po({ 'Well?': 'E?' })}`,
    pt_BR: po({ Leave: 'Vazar' }),
  });
  const words = (language: string) => {
    const { question, choices } = play(pack, [], { language }).view.prompt!;
    return [question, ...choices!.map(({ label }) => label)];
  };
  expect(words('pt-BR')).toEqual(['Well?', 'Mais', 'Vazar']);
  expect(words('pt-PT')).toEqual(['Well?', 'Mais', 'Sair']);
  expect(words('de')).toEqual(['Well?', 'More', 'Leave']);
  expect(languagesOf(pack).map(({ tag, name }) => `${tag} ${name}`)).toEqual([
    'en English',
    'pt Português',
    'pt-BR Português (Brasil)',
  ]);
  expect(languageOf(pack, ['fr', 'pt_BR.UTF-8', 'en']).tag).toBe('pt-BR');
});

test('the same words are told apart by where they stand', async () => {
  const pack = await translated('scenes: { hall: { text: Open, choices: { go: { label: Open, end: done } } } }', {
    es: po({ 'scenes.hall.text | Open': 'Abierto', 'scenes.hall.choices.go.label | Open': 'Abrir' }),
  });
  expect(play(pack, [], { language: 'es' }).view).toMatchObject({
    text: ['Abierto'],
    prompt: { choices: [{ label: 'Abrir' }] },
  });
});

test('a switch tells the newest passage again, also after an undo, and a save goes on in another language', async () => {
  const pack = await translated(SHOP, { pl: POLISH });
  const { game } = play(pack, ['more', 'more']);
  const english = game.save();
  expect(game.setLanguage('pl').text).toEqual(['Masz 3 koty.']);
  expect({ ...game.save(), text: [] }).toEqual({ ...english, text: [] });
  expect([game.undo()!.text, game.undo()!.text]).toEqual([['Masz 2 koty.'], ['Masz 1 kota.']]);
  expect(Game.restore(pack, english, { language: 'pl' }).answer('more').text).toEqual(['Masz 4 koty.']);
});

test('what a step stores is the original', async () => {
  const pack = await translated(
    SHOP.replace(
      'do: [n += 1], goto: hall',
      "do: [{ create: pets, with: { name: 'Young ${pets.cat}' } }, { say: '${pets[2]}' }], again: true",
    ),
    { es: po({ ...NAMES, 'Young ${pets.cat}': '${pets.cat} joven' }) },
  );
  const { game, view } = play(pack, ['more'], { language: 'es' });
  expect([view.text, game.save().created]).toEqual([['Gato joven'], { pets: [{ name: 'Young Cat' }] }]);
});

test("a pack supplies the engine's words, also for the language that it is written in", async () => {
  const pack = await translated(
    `${SHOP.replace("plural(n, 'cat')", "n / 2} ${forms(3, 'a', 'b', 'c')")}\n  language: pl`,
    {
      pl: po({ 'engine: notPossible | ${choice} is not possible now.': 'Nie teraz: ${choice}.' }),
    },
  );
  const { game, text } = play(pack);
  expect([text, game.answer('leave').error]).toEqual([['You have 0,5 b.'], 'Nie teraz: `Leave`. Not yet.']);
});

test('a mod of nothing but a translation changes neither the hash nor a save', async () => {
  const files = {
    'game/pack.yaml': game(SHOP),
    'game/locales/pl.po': po({ More: 'Dalej', Leave: 'Wyjdź' }),
    'mod/pack.yaml': 'format: 1\nid: mod\ntitle: Mod\nextends: ../game\n',
    'mod/locales/pl.po': POLISH,
  };
  const [bare, modded] = await Promise.all([
    packOf({ 'pack.yaml': game(SHOP) }),
    packOf(files, { with: ['mod'] }, 'game'),
  ]);
  expect(play(modded, [], { language: 'pl' }).view.prompt!.choices!.map(({ label }) => label)).toEqual([
    'Więcej',
    'Wyjdź',
  ]);
  expect(modded.hash).toBe(bare.hash);
  expect(play(modded).game.save()).toEqual(play(bare).game.save());
});

test('a game in its original reads no .po file', async () => {
  const source = memorySource({ 'pack.yaml': game(SHOP), 'locales/ar.po': POLISH });
  const read = vi.spyOn(source, 'read');
  const { pack } = await loadPack('.', { source });
  play(pack!, ['more']);
  expect(languagesOf(pack).map(({ dir }) => dir)).toEqual(['ltr', 'rtl']);
  expect(read.mock.calls.map(([, path]) => path)).toEqual(['pack.yaml']);
});

const CARDS = `
  markup: true
  kinds: { cards: { fields: { name: { type: string }, rules: { type: string, live: true } } } }
  cards: { surf: { name: Surf, rules: 'Sail **\${this}** far.' } }
  formulas: { shout: "upper(cards.surf.name) + '!'" }
  routines: { tell: { takes: { news: text }, do: [{ say: 'News: \${news}' }] } }
  triggers: { bell: { when: "chosen('hall', 'more') == 1", once: true, text: A bell. } }
  hooks: { knock: { before: hall, text: A knock. } }
  scenes:
    hall:
      text: { cycle: [First., Second.] }
      do:
        - let both = lower(join([cards.surf, cards.surf], ' or '))
        - tell('rain')
        - say: "\${cards.surf.rules} \${both} \${shout} \${'same' if cards.surf.rules == 'Sail Surf far.' else ''}"
      choices:
        more: { label: More, question: Sure?, choices: { aye: { label: Aye, goto: hall }, nay: { label: Nay, end: done } } }`;

test('routines, live fields, formulas, hooks, triggers, varying text and nested prompts are all gathered', async () => {
  const pack = await translated(CARDS, {});
  const { game, text } = play(pack, ['more'], { language: 'pseudo' });
  expect(text.join(' ').replace(/[~«»]/g, '').replace(/ +/g, ' ')).toBe(
    'Á ķñöçķ. Ƒíŕšţ. Ñéŵš: ŕáíñ Šáíļ Šüŕƒ ƒáŕ. šüŕƒ öŕ šüŕƒ ŠÜŔƑ! šáɱé Á ƀéļļ.',
  );
  expect(
    JSON.stringify([game.view().prompt!.question, game.view().prompt!.choices![0]!.label, game.answer('aye').text]),
  ).not.toMatch(/[a-z]/i);
  expect(play(pack).view.styled![3]!.slice(0, 2)).toEqual([{ text: 'Sail ' }, { text: 'Surf', bold: true }]);
});

test('a translation reads a count that the pack keeps, and switches on no other', async () => {
  const pack = await translated(CARDS, {
    es: po({ 'First.': "${visits('hall')}", 'A knock.': "${chosen('hall', 'more')}" }),
  });
  const english = play(pack, ['more']).game.save();
  const { game, text } = play(pack, ['more'], { language: 'es' });
  expect(text.slice(0, 2)).toEqual(['0', 'First.']);
  expect(checkTranslations(pack)).toMatchObject([{ code: 'bad-translation', line: 2 }]);
  expect({ ...game.save(), text: [] }).toEqual({ ...english, text: [] });
});

test.each([
  ['sr@latin', 'sr@latin'],
  ['sr_RS.UTF-8@latin', 'sr@latin'],
  ['sr-Latn-RS', 'sr@latin'],
  ['sr_RS', 'sr'],
  ['de_DE@euro', 'de'],
  ['de@formal', 'de@formal'],
  ['nb-NO', 'no'],
  ['nn', 'no'],
])('%s is served by %s.po', async (language, file) => {
  const files = ['sr', 'sr@latin', 'de', 'de@formal', 'no'].map((name) => [name, po({ 'Well?': name })]);
  const pack = await translated(SHOP, Object.fromEntries(files));
  expect([play(pack, [], { language }).view.prompt!.question, checkTranslations(pack)]).toEqual([file, []]);
});

test("a language that Intl lacks takes English's rules, and not the machine's", async () => {
  const given: unknown[] = [];
  for (const name of ['NumberFormat', 'PluralRules'] as const) {
    const Real = Intl[name] as any;
    vi.spyOn(Intl, name).mockImplementation(function (tags: any, options: any) {
      given.push(name);
      return new Real([...[tags].flat(), 'fr'], options);
    } as any);
  }
  const text = "${1.5} ${forms(0, 'one', 'more')}";
  expect((await shown('Hi.', { 'Hi.': text }, 'tlh')).text).toEqual(['1.5 more']);
  expect(given).toHaveLength(2);
});

const CAVE = `
  kinds: { tools: { fields: { name: { type: string } } }, beasts: { fields: { name: { type: string } } } }
  tools: { bat: { name: bat }, axe: { name: axe } }
  beasts: { bat: { name: bat }, cat: { name: cat } }
  scenes:
    hall:
      do: [let foe = beasts.bat.name, say: TEXT]
      choices: { go: { label: Go, end: done } }`;
const GERMAN = po({
  'tools.bat.name (value) | bat': 'Schläger',
  'tools.axe.name (value) | axe': 'Zange',
  'beasts.bat.name (value) | bat': 'Fledermaus',
  'beasts.cat.name (value) | cat': 'Äffchen',
});

test.each([
  ['${tools.bat.name} ${beasts.bat.name} ${tools.bat} ${foe}', 'Schläger Fledermaus Schläger Fledermaus'],
  ['${sort([t.name for t in tools])}', 'Schläger, Zange'],
  ["${join(sort(beasts, [b.name for b in beasts]), '+')}", 'Äffchen+Fledermaus'],
  ['${[b.name for b in reverse(sort(beasts, [b.name for b in beasts]))]}', 'Fledermaus, Äffchen'],
  ['${sort(tools, [2, 1])} ${sort(tools, [t.name for t in tools])[0]}', 'Zange, Schläger Zange'],
])('%s tells things of one name apart, and sorts for the reader', async (text, expected) => {
  const pack = await translated(
    CAVE.replace('TEXT', () => JSON.stringify(text)),
    { de: GERMAN },
  );
  expect(play(pack, [], { language: 'de' }).text).toEqual([expected]);
});

test.each([
  ['١٢', 12],
  ['۱۲٫۵', 12.5],
  ['१२', 12],
  ['－１，２００．５', -1200.5],
  ['𝟙𝟚', 12],
])('%s is the number %d in any language', async (typed, n) => {
  const pack = await translated('variables: { n: 0 }\nscenes: { hall: { ask: { into: n, end: done } } }', {});
  expect(play(pack, [typed]).view.variables.n).toBe(n);
});

test('a choice is taken by its number in other digits', async () => {
  expect(play(await translated(SHOP, {}), ['１', '١']).game.recording().answers).toEqual(['more', 'more']);
});

test("a panel's rows are sorted for the reader, and choices are not", async () => {
  const sorted = JSON.stringify('b in sort(beasts, [x.name for x in beasts])');
  const content = `${CAVE.replace('TEXT', 'Hi').replace('label: Go', `for: ${sorted}, label: "\${b}"`)}
  panels: { zoo: { title: Zoo, rows: [{ for: ${sorted}, text: "\${b}" }] } }`;
  const { panels, prompt } = play(await translated(content, { de: GERMAN }), [], { language: 'de' }).view;
  expect(panels![0]!.rows.map(({ text }) => text)).toEqual(['Äffchen', 'Fledermaus']);
  expect(prompt!.choices!.map(({ label }) => label)).toEqual(['Fledermaus', 'Äffchen']);
});
