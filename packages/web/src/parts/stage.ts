import { stage as plugin } from '@turnwright/engine/stage/index';
import type { PagePart } from './part';

export const stage: PagePart = { plugin, components: {} };
