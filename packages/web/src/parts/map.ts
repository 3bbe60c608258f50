import { grid } from '@turnwright/engine/grid/index';
import { Legend, MapView } from '../components/map';
import type { PagePart } from './part';

export const map: PagePart = { plugin: grid, components: { MapView, Legend } };
