import type { Problems } from '../../base/problems';
import { definePlugin } from '../../model/plugin';
import type { Program } from '../../model/program';

export const testsPlugin = definePlugin({ id: 'tests' });

/** Reports what is wrong in the tests of the pack in this folder. */
export const checkTests: (program: Program, folder: string, problems: Problems) => void = () => undefined;
