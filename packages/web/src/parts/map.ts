import { grid } from '@turnwright/engine/grid/index';
import { Legend } from '../components/legend';
import { MapView } from '../components/map';
import { Pad, Walk } from '../components/pad';
import type { PagePart } from './part';

export const map: PagePart = { plugin: grid, components: { MapView, Legend, Pad, Walk } };
