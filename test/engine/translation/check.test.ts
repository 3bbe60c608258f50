import { checkTranslations, limits } from 'turnwright';
import { expect, test } from 'vitest';
import { play } from '../../support/packs';
import { po, SHOP, translated } from './support';

const problemsIn = async (text: string, name = 'es') =>
  checkTranslations(await translated(`${SHOP}\n  markup: true`, { [name]: text })).map(
    ({ code, line, column }) => `${line}:${column} ${code}`,
  );

test.each([
  ['msgid "Well?"\nmsgstr ""\n"\\"Y\\" "\n"bien ${nn}?"', '4:9 unknown-name'],
  ['msgid "Well?"\nmsgstr "Y ${n"', '2:11 expression-syntax'],
  ['msgid "Well?"\nmsgstr "Y **bien"', '2:11 markup-syntax'],
  ['msgid "Well?"\nmsgstr "Y {n}"', '2:11 missing-dollar'],
  ['msgid "Well?"\nmsgstr "${random(1, 2)}"', '2:11 dice-not-allowed'],
  ['msgid "Well?"\nmsgstr "${forms(mood, \'a\')}"', '2:17 type-mismatch'],
  [po({ 'pets.cat.name (value) | Cat': 'Gato ${n}' }), '3:14 bad-translation'],
  [po({ 'engine: inTheWay | In the way: ${name}.': 'Hay ${nombre}.' }), '3:13 bad-translation'],
  ['msgid "Well?"\nmsgstr "Y "bien"?"', '2:11 po-syntax'],
  ['msgid "Well?"\nmsgstr "Y bien?', '2:8 po-syntax'],
  ['msgid "Well?"\nmsgstr “Y bien?”', '2:1 po-syntax'],
  ['msgid "Well?"\nmsgstr "Y \\*"', '2:11 po-syntax'],
  ['msgid "Well?"\n\nmsgid "More"\nmsgstr "Más"', '1:7 po-syntax'],
  ['msgid "More"\nmsgstr "Más"\n\nmsgid "More"\nmsgstr "Otro"', '5:8 po-syntax'],
  ['msgid "cat"\nmsgid_plural "cats"\nmsgstr[0] "gato"\nmsgstr[1] "gatos"', '2:1 po-syntax'],
])('%j has one problem, at its place', async (text, problem) => {
  expect(await problemsIn(text)).toEqual([problem]);
});

test('fuzzy, obsolete and outdated entries are not checked', async () => {
  expect(
    await problemsIn(
      '#, fuzzy\nmsgid "Well?"\nmsgstr "${"\n\n#~ msgid "More"\n#~ msgstr "${"\n\nmsgid "Gone"\nmsgstr "${"',
    ),
  ).toEqual([]);
});

test('a file that is not named after a language is pointed out', async () => {
  expect(await problemsIn('', 'spanish')).toEqual(['1:1 skipped-file']);
});

test('a slip in one entry costs no other', async () => {
  const pack = await translated(SHOP, { es: 'msgid "Well?"\nmsgstr "Y bien?\n\nmsgid "More"\nmsgstr "Más"' });
  expect(play(pack, [], { language: 'es' }).view.prompt).toMatchObject({
    question: 'Well?',
    choices: [{ label: 'Más' }, {}],
  });
});

test.each([
  ['msgid "Well?"\nmsgstr "S\\303\\255 \\x41?"', 'Sí A?'],
  ['msgid "We" "ll?"\nmsgstr "Y " "bien?" # too curt?', 'Y bien?'],
  ['msgid "Well?" msgstr\n  "Y \\\nbien?"', 'Y bien?'],
  ['#~ msgid "a"\n#~ msgid_plural "as"\n#~ msgstr[0] "b"\nmsgid "Well?"\r\nmsgstr "Y?"\r\n#~ what', 'Y?'],
])('%j is read as msgfmt reads it', async (text, question) => {
  const pack = await translated(SHOP, { es: text });
  expect([checkTranslations(pack), play(pack, [], { language: 'es' }).view.prompt!.question]).toEqual([[], question]);
});

test('two files for one language are pointed out', async () => {
  const pack = await translated(SHOP, { 'pt-BR': '', pt_BR: '', pt: '' });
  expect(checkTranslations(pack)).toMatchObject([{ file: 'locales/pt_BR.po', severity: 'warning' }]);
});

test('a file of too many entries is refused at the limit', async () => {
  const text = Array.from({ length: limits.poEntries + 9 }, (_, n) => `msgid "${n}"\nmsgstr ""\n`).join('');
  expect((await problemsIn(text)).map((problem) => problem.split(' ')[1])).toEqual(['limit']);
});
