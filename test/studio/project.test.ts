import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Project } from '../../packages/studio/src/project/project';
import { editedText } from '../../packages/studio/src/project/text-edits';
import { surplusVersions } from '../../packages/studio/src/project/versions';
import { projectInZip, zipOf } from '../../packages/studio/src/project/zip';

function projectWith(text: string) {
  const project = new Project();
  project.put(new Map([['a.yaml', strToU8(text)]]));
  const outside = (next: string) => project.takeFromOutside(new Map([['a.yaml', strToU8(next)]]));
  return { project, outside, text: () => project.text('a.yaml')! };
}

describe('undo', () => {
  test("takes back the author's own edits, and leaves what came from outside", () => {
    const change = fc.record({ line: fc.nat(5), word: fc.stringMatching(/^[a-zé]{0,6}$/) });
    const blank = ['', '', '', '', '', ''];
    const written = (words: string[]) => words.map((word, line) => `${line}<${word}>\n`).join('');
    const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const { project, outside, text } = projectWith(written(blank));
      const words = [...blank];
      // The odd lines are someone else's.
      for (const { line, word } of changes) {
        words[line] = word;
        if (line % 2) outside(written(words));
        else project.edit('Type', { 'a.yaml': written(words) });
      }
      while (project.history.next('undo')) project.step('undo');
      expect(text()).toBe(written(words.map((word, line) => (line % 2 ? word : ''))));
      while (project.history.next('redo')) project.step('redo');
      expect(text()).toBe(written(words));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('has a step for a change from outside that lies over an edit', () => {
    const { project, outside, text } = projectWith('cost: 1\n');
    project.edit('Set', { 'a.yaml': 'cost: 2\n' });
    outside('cost: 3\n');
    expect(project.history.next('undo')).toBe('Change to a.yaml from outside');
    const back = () => (project.step('undo'), text());
    expect([back(), back()]).toEqual(['cost: 2\n', 'cost: 1\n']);
  });

  test('takes back a change to several files at once, and a stretch of typing', () => {
    const { project, text } = projectWith('a');
    for (const typed of ['ab', 'abc']) project.edit('Type', { 'a.yaml': typed }, 'typing');
    project.edit('Rename', { 'a.yaml': null, 'b.yaml': 'abc' });
    project.step('undo');
    expect([project.paths, text()]).toEqual([['a.yaml'], 'abc']);
    project.step('undo');
    expect(text()).toBe('a');
  });
});

test('an edit keeps the line ends and the byte-order mark of its file', () => {
  const at = { line: 0, character: 1 };
  expect(editedText('\ufeffa\r\nb\r\n', [{ range: { start: at, end: at }, newText: '\nc' }])).toBe(
    '\ufeffa\r\nc\r\nb\r\n',
  );
});

test('earlier versions thin out with age, and the oldest and the latest twenty stay', () => {
  const now = 1000 * 86_400_000;
  const all = Array.from({ length: 3000 }, (_, n) => ({
    id: `${n}`,
    path: 'a',
    reason: 'edited' as const,
    time: now - n * 120_000,
  }));
  const surplus = new Set(surplusVersions(all, now));
  const kept = all.filter((version) => !surplus.has(version));
  expect(kept).toEqual(expect.arrayContaining([...all.slice(0, 20), all.at(-1)]));
  expect(kept.length).toBeLessThan(60);
});

describe('a zip', () => {
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

  test("gives only its pack's own files, however it was made", () => {
    const { files, leftOut } = projectInZip(
      zip({
        'My game\\pack.yaml': 'a',
        'My game\\rooms\\hall.yaml': 'b',
        'My game/../other.yaml': 'c',
        'My game/notes.docx': 'd',
        '__MACOSX/My game/._pack.yaml': 'e',
      }),
    );
    expect([...files.keys()]).toEqual(['pack.yaml', 'rooms/hall.yaml']);
    expect(leftOut).toEqual(['My game/../other.yaml', 'My game/notes.docx']);
    expect(projectInZip(zipOf(files, 'again/')).files).toEqual(files);
  });

  test.each([
    ['is none', () => strToU8('format: 1'), 'not a zip'],
    ['is cut short', () => zip({ 'pack.yaml': 'a' }).slice(0, -30), 'damaged'],
    ['has no pack', () => zip({ 'a.yaml': '' }), 'no pack.yaml'],
    ['is for itch.io', () => zip({ 'index.html': '' }), 'a finished game'],
    ['has two packs', () => zip({ 'a/pack.yaml': '', 'b/pack.yaml': '' }), '2 projects'],
    ['is too large unpacked', () => zipSync({ 'pack.yaml': new Uint8Array(17 * 2 ** 20) }, { level: 1 }), 'the limit'],
  ])('is refused if it %s', (_, make, words) => expect(() => projectInZip(make())).toThrow(words));
});
