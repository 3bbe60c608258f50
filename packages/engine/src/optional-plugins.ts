import { grid } from './grid';
import type { Plugin } from './model/plugin';
import { stage } from './stage';

/** The engine's own plugins that a pack asks for by id. A page carries each as a part: see packages/web/src/parts. */
export const OPTIONAL_PLUGINS: readonly Plugin[] = [grid, stage];
