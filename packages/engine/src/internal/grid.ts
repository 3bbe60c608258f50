export { grid } from '../grid';
