import type { Value } from '@turnwright/authoring/yaml/edit';
import { editYaml } from '@turnwright/authoring/yaml/edit-yaml';
import { UsageError } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import type { Changes } from '../../project/content';
import type { Context } from '../context';
import { packOf } from '../playtest/rating';

const FILE = 'tests.yaml';

/** Adds a test that any game of its sort should pass, for an author who has none yet. */
export function firstTest(context: Context): Changes {
  const canWin = [...packOf(context).program.endings.values()].some(({ result }) => result === 'win');
  const value: Value = canWin
    ? { name: 'The game can be won', walkthrough: {} }
    : { name: 'No game meets a fault', simulate: { runs: 200 } };
  return { [FILE]: editYaml(context.text(FILE) ?? '', [{ op: 'insert', path: ['tests'], value }]).text };
}

/** Takes out the test that is written at a line, for an author whose game has grown away from it. */
export function testRemoval(
  context: Context,
  { file, line, name }: { file: string; line: number; name: string },
): Changes {
  const documents = context.analysis.chain?.main.files.find(({ path }) => path === file)?.documents ?? [];
  const isIt = (test: Node): boolean =>
    test.get('name').text === name &&
    test.file.position(test.start).line <= line &&
    line <= test.file.position(test.end - 1).line;
  for (const [document, root] of documents.entries()) {
    const index = root.get('tests').items.findIndex(isIt);
    if (index >= 0)
      return { [file]: editYaml(context.text(file)!, [{ op: 'remove', path: ['tests', index], document }]).text };
  }
  throw new UsageError('That test is no longer there.', 'Nothing was changed.');
}
