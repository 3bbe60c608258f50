import { stage as plugin } from '@turnwright/engine/stage/index';
import { shownBeats } from '@turnwright/player/stage';
import { Beats } from '../stage/beats';
import { Illustration, Image, useTiles } from '../stage/images';
import { Sound, SoundSettings } from '../stage/sound';
import type { PagePart } from '../player';

export const stage: PagePart = {
  plugin,
  components: { stage: { Beats, Illustration, Image, Sound, SoundSettings, shownBeats, useTiles } },
};
