import { openBundle } from '@turnwright/engine/pipeline';
import { startPage } from '../main';

startPage(openBundle, []);
