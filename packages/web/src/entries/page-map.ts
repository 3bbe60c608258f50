import { openBundle } from '@turnwright/engine/pipeline';
import { startPage } from '../main';
import { map } from '../parts/map';

startPage(openBundle, [map]);
