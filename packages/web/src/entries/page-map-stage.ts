import { startPage } from '../main';
import { map } from '../parts/map';
import { stage } from '../parts/stage';

startPage([map, stage]);
