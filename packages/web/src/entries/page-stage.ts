import { openBundle } from '@turnwright/engine/pipeline';
import { startPage } from '../main';
import { stage } from '../parts/stage';

startPage(openBundle, [stage]);
