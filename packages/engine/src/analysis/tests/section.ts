import { definePlugin } from '../../model/plugin';

export const testsPlugin = definePlugin({ id: 'tests' });
