import { openBundle } from '@turnwright/engine/pipeline';
import { startPage } from '../main';
import { map } from '../parts/map';
import { stage } from '../parts/stage';

startPage(openBundle, [map, stage]);
