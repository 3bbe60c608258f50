import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkTranslations, translate, translationProgress } from 'turnwright';
import { expect, test } from 'vitest';
import { game, SHOP } from '../../engine/translation/support';
import { folderWith } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, play } from '../../support/packs';

/** A pack on the disk whose Spanish has each line in capitals. */
async function project(content = SHOP, lang = 'es') {
  const folder = folderWith({ 'pack.yaml': game(content) });
  const file = join(folder, `locales/${lang}.po`);
  const text = () => readFileSync(file, 'utf8');
  const update = async (edited = content) => {
    writeFileSync(join(folder, 'pack.yaml'), game(edited));
    return translate(await bundled(folder), { lang });
  };
  await update();
  const sources = [...text().matchAll(/^msgid "(.+)"/gm)].map(([, source]) => source!);
  const capitals = (source: string) =>
    source.replace(/\$\{.*?\}|./g, (part) => (part.length > 1 ? part : part.toUpperCase()));
  writeFileSync(
    file,
    text().replace(/^(msgid "(.+)"\nmsgstr )""/gm, (_, head, source) => `${head}"${capitals(source)}"`),
  );
  const labels = async () =>
    play(await bundled(folder), [], { language: lang }).view.prompt!.choices!.map(({ label }) => label);
  return { folder, file, text, update, sources, labels };
}

test('it gathers what is shown, and not what is only compared', async () => {
  const content =
    SHOP.replace('Well?', '${mood} ${sky}\n      do: ["mood = \'cross\' if n > 3 else mood", "secret = \'shown\'"]') +
    `\n  formulas: { sky: "'wet' if mood == 'grim' else 'dry'" }`;
  const { sources, text } = await project(content);
  expect(sources.sort()).toEqual([
    '${mood} ${sky}',
    'Case',
    'Cat',
    'Dog',
    'Done.',
    'Leave',
    'More',
    'Not yet.',
    "You have ${plural(n, 'cat')}.",
    'calm',
    'cat',
    'cats',
    'cross',
    'done',
    'dry',
    'wet',
  ]);
  expect(text()).toContain(
    `#. Text, in scenes > hall > text.\n#. \${plural(n, 'cat')} shows a number and the word that goes with it\nmsgctxt "scenes.hall.text"`,
  );
});

test('an unchanged pack leaves the file alone, however it was saved', async () => {
  const { file, text, update, labels } = await project();
  const saved = `\ufeff${text().replace('"Not yet."', '""\n"Not "\n"yet."').replaceAll('\n', '\r\n')}`;
  writeFileSync(file, saved);
  expect(await update()).toMatchObject({ changed: false, missing: 0, fuzzy: 0 });
  expect(text()).toBe(saved);
  expect(await labels()).toEqual(['MORE', 'LEAVE']);
});

test('a changed line is fuzzy with its first source, until the change is taken back', async () => {
  const { folder, text, update, labels } = await project();
  await update(SHOP.replace('label: More', 'label: Another'));
  expect(await update(SHOP.replace('label: More', 'label: One more'))).toMatchObject({ fuzzy: 1, obsolete: 0 });
  expect(text()).toContain(
    '#, fuzzy\n#| msgid "More"\nmsgctxt "scenes.hall.choices.more.label"\nmsgid "One more"\nmsgstr "MORE"',
  );
  expect(await labels()).toEqual(['One more', 'LEAVE']);
  expect(translationProgress(await bundled(folder))).toMatchObject([
    { language: 'es', total: 12, translated: 11, fuzzy: 1 },
  ]);
  expect(await update()).toMatchObject({ fuzzy: 0, missing: 0 });
});

test("a renamed line follows with the translator's comment, also when it is edited", async () => {
  const { file, text, update, labels } = await project();
  writeFileSync(file, text().replace('msgctxt "scenes.hall.choices.leave.label"', '# Polite.\n$&'));
  expect(await update(SHOP.replace('leave:', 'go:').replace('Not yet.', 'Not yet!'))).toMatchObject({
    fuzzy: 1,
    missing: 0,
    obsolete: 0,
  });
  expect(text()).toMatch(/# Polite\.\n(#.*\n)+msgctxt "scenes.hall.choices.go.label"/);
  expect(await labels()).toEqual(['MORE', 'LEAVE']);
});

test('a removed line is obsolete, and comes back', async () => {
  const { text, update } = await project();
  expect(await update(SHOP.replace('      question: Well?\n', ''))).toMatchObject({ obsolete: 1 });
  expect(text()).toContain('#~ msgid "Well?"\n#~ msgstr "WELL?"');
  expect(await update(SHOP.replace('      question: Well?\n', ''))).toMatchObject({ changed: false });
  expect(await update()).toMatchObject({ obsolete: 0, missing: 0, fuzzy: 0 });
});

test('a file with a slip is not written', async () => {
  const { file, text, update } = await project();
  writeFileSync(file, text().replace('"MORE"', '"MORE'));
  const before = text();
  expect(await update(SHOP.replace('Well?', 'So?'))).toMatchObject({
    changed: false,
    diagnostics: [{ code: 'po-syntax' }],
  });
  expect(text()).toBe(before);
});

test('a mod lists its own text, and one without content all of it', async () => {
  const header = 'format: 1\nid: mod\ntitle: Mod\nextends: ../game\n';
  const folder = folderWith({
    'game/pack.yaml': game(SHOP),
    'own/pack.yaml': `${header}pets: { fox: { name: Fox } }`,
    'bare/pack.yaml': header,
  });
  const missing = async (mod: string, all = false) =>
    translate(await bundled(join(folder, mod)), { lang: 'es', all }).missing;
  expect([await missing('own'), await missing('bare'), await missing('own', true), await missing('own')]).toEqual([
    2, 13, 14, 14,
  ]);
});

test.skipIf(spawnSync('msgfmt', ['--version']).error)(
  "gettext's tools accept the files, and what they write works",
  async () => {
    const content = SHOP.replace('Well?', `|\n        "A" \\ b\n        ${'long '.repeat(30)}end`);
    const { folder, file, update, labels } = await project(content, 'pl');
    const run = (...args: string[]) => expect(spawnSync(args[0]!, args.slice(1), { encoding: 'utf8' }).status).toBe(0);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('\\N', '\\n'));
    await update(content.replace('Not yet.', 'Not "now".').replace('label: Leave', 'label: "${n}"'));
    run('msgfmt', '-c', '-o', join(folder, 'pl.mo'), file);
    writeFileSync(join(folder, 'pack.yaml'), game(content));
    run('msgmerge', '--previous', '--update', '--backup=none', file, translate(await bundled(folder)).file);
    expect(checkTranslations(await bundled(folder))).toEqual([]);
    expect(await labels()).toEqual(['MORE', 'LEAVE']);
  },
);

test('the commands report progress, play in the language, and find a slip', async () => {
  const { folder, file, text } = await project();
  expect((await inProcess(['translate', folder])).stdout).toMatch(/^es {2}the game: 100% \(12 of 12\)/);
  const env = { LANG: 'es_ES.UTF-8', LC_ALL: '' };
  expect((await inProcess(['play', folder, '--plain'], { env })).stdout).toContain('1. More');
  expect((await inProcess(['play', folder, '--plain', '--lang', 'es-MX'])).stdout).toContain('1. MORE');
  writeFileSync(file, text().replace('"MORE"', '"${more}"'));
  expect(await inProcess(['validate', folder])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/locales\/es\.po:\d+:11/),
  });
});

test.each(['pseudo', '../es', 'Spanish'])('no file is written for %s', async (lang) => {
  const pack = await bundled(folderWith({ 'pack.yaml': game(SHOP) }));
  expect(() => translate(pack, { lang })).toThrow(/needs no file|not the tag of a language/);
});

test('whatever a translator wrote stays, and stays as it is at the next run', async () => {
  const { file, text, update, labels } = await project();
  const twin = (id: string, source: string, translation: string) =>
    `\n#~ msgctxt "scenes.hall.choices.${id}.label"\n#~ msgid "${source}"\n#~ msgstr "${translation}"\n`;
  const plural = '#~ msgid "%d cart"\n#~ msgid_plural "%d carts"\n#~ msgstr[0] "%d vozík"';
  const written = text().replace('"MORE"', '""').replace('"LEAVE"', '"LEAVE" # too curt?');
  writeFileSync(file, `${written + twin('more', 'More', 'Más') + twin('leave', 'Leave', 'Irse')}\n${plural}\n# Tú?`);
  expect(await update(SHOP.replace('Well?', 'So?'))).toMatchObject({ changed: true, obsolete: 0, diagnostics: [] });
  for (const kept of ['# too curt?', '# Earlier translation: "Irse"', plural, '# Tú?']) expect(text()).toContain(kept);
  expect(await labels()).toEqual(['Más', 'LEAVE']);
  expect(await update(SHOP.replace('Well?', 'So?'))).toMatchObject({ changed: false });
});

test('a template that was filled in is kept, and as a .po file learns its plural forms', async () => {
  const pack = async () => bundled(folder);
  const folder = folderWith({ 'pack.yaml': game(SHOP) });
  const { file } = translate(await pack());
  const filled = readFileSync(file, 'utf8').replace('"More"\nmsgstr ""', '"More"\nmsgstr "Więcej"');
  expect(filled).not.toContain("'for 1'");
  writeFileSync(file, filled);
  await expect(pack().then(translate)).rejects.toThrow(/has translations in it/);
  expect(readFileSync(file, 'utf8')).toBe(filled);
  writeFileSync(join(folder, 'locales/pl.po'), filled);
  const polish = readFileSync(translate(await pack(), { lang: 'pl' }).file, 'utf8');
  for (const part of ["'for 1', 'for 2, 3, 4', 'for 0, 5, 6'", 'Language: pl', 'Więcej'])
    expect(polish).toContain(part);
});

test('two things of one name each get an entry', async () => {
  const { text } = await project(SHOP.replace('name: Dog', 'name: Cat'));
  expect(text().match(/pets\.\w+\.name \(value\)/g)).toEqual(['pets.cat.name (value)', 'pets.dog.name (value)']);
});

test('a bundled pack is translated in a mod in the working folder', async () => {
  const cwd = folderWith({ 'zoo-fr/notes.txt': 'Mine.' });
  expect(await inProcess(['translate', 'zoo', '--lang', 'de'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Wrote zoo-de\/locales\/de\.po[^]*play \.\/zoo-de/),
  });
  expect((await inProcess(['translate', 'zoo', '--lang', 'de'], { cwd })).stdout).toContain('up to date');
  expect((await inProcess(['translate', 'zoo', '--lang', 'fr'], { cwd })).stderr).toContain('is something else');
  expect(translationProgress(await bundled('zoo')).map(({ language }) => language)).toEqual(['es']);
});
