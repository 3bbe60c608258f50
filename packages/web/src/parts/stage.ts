import { stage as plugin } from '@turnwright/engine/stage/index';
import { shownBeats } from '@turnwright/player/stage';
import { Beats } from '../stage/beats';
import { Illustration, Image, useTiles } from '../stage/images';
import { Sound, SoundSettings } from '../stage/sound';
import type { PagePart } from './part';

export const STAGE = { Beats, Illustration, Image, Sound, SoundSettings, shownBeats, useTiles };

export const stage: PagePart = { plugin, components: { stage: STAGE } };
