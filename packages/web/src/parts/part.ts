import type { Plugin } from '@turnwright/engine/plugin-api';
import type { Legend } from '../components/legend';
import type { MapView } from '../components/map';
import type { Pad, Walk } from '../components/pad';
import type { STAGE } from './stage';

/** What only some pages carry: a plugin of the engine, and the components that draw what it adds to a view. */
export interface PagePart {
  plugin: Plugin;
  components: PartComponents;
}

/** Each is there only if its part is. The rest of the page imports none of them, but as a type. */
export interface PartComponents {
  MapView?: typeof MapView;
  Legend?: typeof Legend;
  Pad?: typeof Pad;
  Walk?: typeof Walk;
  stage?: typeof STAGE;
}
