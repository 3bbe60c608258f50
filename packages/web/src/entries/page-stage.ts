import { startPage } from '../main';
import { stage } from '../parts/stage';

startPage([stage]);
