import { openPlainBundle } from '@turnwright/engine/pipeline';
import { startPage } from '../main';

startPage(openPlainBundle, []);
