import { definePlugin } from '../plugin-api';
import { castKind, checkEntries, imagesKind, soundsKind } from './kinds';
import { sayStep } from './speech';
import { staging } from './staging';
import { steps } from './steps';

/** Pictures, sound and speakers. It uses nothing that a pack's own plugin could not. */
export const stage = definePlugin({
  id: 'stage',
  kinds: { images: imagesKind, sounds: soundsKind, cast: castKind },
  steps: [sayStep, ...steps],
  checks: [checkEntries],
  staging,
});
