import type { Value } from '@turnwright/authoring/yaml/edit';
import { editYaml } from '@turnwright/authoring/yaml/edit-yaml';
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
