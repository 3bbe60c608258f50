import { grid } from '@turnwright/engine/grid/index';
import { Legend } from '../map/legend';
import { MapView } from '../map/map-view';
import { Pad, Walk } from '../map/pad';
import type { PagePart } from '../player';

export const map: PagePart = { plugin: grid, components: { map: { MapView, Legend, Pad, Walk } } };
