import { definePlugin } from '../plugin-api';
import { checkMaps, checkPieces } from './checks';
import { functions } from './functions';
import { mapsKind, piecesKind } from './kinds';
import { compilePicture } from './picture';
import { gridState } from './state';
import { steps } from './steps';
import { walkPrompt } from './walk';
import { gridSection } from './world';

/** Maps to walk on. It uses nothing that a pack's own plugin could not. */
export const grid = definePlugin({
  id: 'grid',
  kinds: { pieces: piecesKind, maps: mapsKind },
  sections: [gridSection],
  steps,
  functions,
  prompts: [walkPrompt],
  state: gridState,
  checks: [checkPieces, checkMaps],
  picture: compilePicture,
});
