import { startPage } from '../main';

startPage([]);
