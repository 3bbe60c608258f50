import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { definePlugin, defineSection } from '../model/plugin';
import type { Program } from '../model/program';
import { compileTest } from './compile';
import { testsSchema } from './schema';

/** A list, so that packs which never heard of each other cannot clash over the id of a test. */
const section = defineSection<readonly Node[]>({ key: 'tests', schema: testsSchema, compile: (node) => node.items });

export const testsPlugin = definePlugin({ id: 'tests', sections: [section] });

/** The tests of every pack that was loaded, as written. */
export function writtenTests(program: Program): readonly Node[] {
  return program.sections.get(section) as readonly Node[];
}

/**
 * Reports what is wrong in the tests of the pack in this folder, which is the last one loaded. The tests of the others
 * may rightly name things that it has taken away.
 */
export function checkTests(program: Program, folder: string, problems: Problems): void {
  const isSound = problems.errorCount === 0;
  const own = writtenTests(program).filter((node) => node.usable && node.file.folder === folder);
  // A test that an edit has left behind must not keep the game from starting. It fails when it is run.
  problems.leniently(() => own.forEach((node) => compileTest(node, { program, problems, isSound })));
}
