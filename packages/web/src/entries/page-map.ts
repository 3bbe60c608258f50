import { startPage } from '../main';
import { map } from '../parts/map';

startPage([map]);
