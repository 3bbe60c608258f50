import type { Plugin } from '@turnwright/engine/plugin-api';
import type { Legend, MapView } from '../components/map';

/** What only some pages carry: a plugin of the engine, and the components that draw what it adds to a view. */
export interface PagePart {
  plugin: Plugin;
  components: PartComponents;
}

/** Each is there only if its part is. The rest of the page imports none of them, but as a type. */
export interface PartComponents {
  MapView?: typeof MapView;
  Legend?: typeof Legend;
}
