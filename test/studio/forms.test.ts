import { describe, expect, it } from 'vitest';
import { editsFor } from '../../packages/studio/src/forms/cell-edits';
import { INN } from './inn';
import { filesIn, workerOn } from './worker';

function cellsOf(part: any): any[] {
  if (part.is === 'way') return [part.ways[part.current]?.target ?? []].flat();
  return part.is === 'cell' ? [part] : [part.lead ?? [], part.parts ?? part.items].flat().flatMap(cellsOf);
}

describe('forms', () => {
  it.each(['story', 'numbers', 'map'])(
    'show all of the %s starter in controls, each with a name of its own and its own value',
    async (id) => {
      const { ask } = workerOn(filesIn(`packages/authoring/starters/${id}`));
      const subjectsIn = ({ items }: any): any[] =>
        items.flatMap(({ subject, inner }: any) => [subject, ...(inner ? subjectsIn(inner) : [])]);
      const subjects = (await ask('outline', { search: '', lengths: {} })).flatMap(subjectsIn);
      const shown = subjects.filter(({ is }: any) => /^(scene|event|ending|entry|map|rules)$/.test(is));
      expect(shown.length).toBeGreaterThan(10);
      for (const subject of shown) {
        const cells = cellsOf((await ask('form', subject)).root);
        expect(new Set(cells.map(({ name }) => name)).size).toBe(cells.length);
        expect(cells.filter(({ control, isWritten }) => isWritten && control.is === 'yaml')).toEqual([]);
        const edits = cells
          .filter(({ isWritten, text }) => isWritten && text)
          .flatMap((cell) => editsFor(cell, cell.text, true));
        expect(await ask('editPack', edits)).toEqual({});
      }
    },
  );

  it('let an author clear away the panel and the test of a starter, and begin a panel', async () => {
    const { ask, edit, put, files } = workerOn(filesIn('packages/authoring/starters/story'));
    const lineOf = (file: string, text: string) => files[file]!.split(text)[0]!.split('\n').length;
    const at = { file: 'pack.yaml', line: lineOf('pack.yaml', 'gauge:'), column: 9 };
    expect((await ask('subjectAt', at)).is).toBe('rules');
    const panels = async () => (await ask('form', { is: 'rules' })).root.parts[0];
    await edit([
      { op: 'remove', path: ['panels', 'night'] },
      { op: 'set', path: ['panels', 'bag'], value: { ...(await panels()).blank, title: 'Bag' } },
      { op: 'insert', path: ['panels', 'bag', 'rows'], value: 'A rope' },
    ]);
    expect((await ask('overview')).diagnostics).toEqual([]);
    expect(cellsOf(await panels()).find(({ text }) => text === 'A rope').control.is).not.toBe('yaml');
    const name = 'A player who listens lights the lamp';
    const first = { file: 'tests.yaml', line: lineOf('tests.yaml', name), name };
    put(await ask('testRemoval', first));
    await expect(ask('testRemoval', first)).rejects.toThrow('no longer there');
    expect(files['tests.yaml']!.match(/name: .*/g)).toEqual([expect.stringContaining('can always be won')]);
  });

  it('offer only steps with which the game still loads', async () => {
    const { ask, edit, put, files } = workerOn(filesIn('packages/authoring/starters/story'));
    const { steps } = await ask('form', { is: 'scene', id: 'door' });
    expect(steps.door.map(({ label }: any) => label)).toEqual(
      expect.arrayContaining(['Say', 'Tam', 'Change a variable', 'If', 'Backdrop']),
    );
    const before = { ...files };
    const broken: string[] = [];
    for (const { label, value } of steps.door) {
      await edit([{ op: 'insert', path: ['scenes', 'door', 'choices', 'ask', 'do'], value }]);
      if (!(await ask('overview')).plays) broken.push(label);
      put(before);
    }
    expect(broken).toEqual([]);
  });

  it('make a pool vary, and stop it, without losing a comment', async () => {
    const plain = 'messages:\n  rain:\n    # The first.\n    - It rains.\n    - "It pours."\n';
    const { edit, files } = workerOn({ ...INN, 'lines.yaml': plain });
    const path = ['messages', 'rain'];
    await edit([{ op: 'vary', path, mode: 'cycle' }]);
    await edit([{ op: 'vary', path, mode: 'shuffle' }]);
    expect(files['lines.yaml']).toBe(
      'messages:\n  rain:\n    shuffle:\n      # The first.\n      - It rains.\n      - "It pours."\n',
    );
    await edit([{ op: 'vary', path, mode: '' }]);
    expect(files['lines.yaml']).toBe(plain);
  });
});
