export type { PackOutline, TypeOutline, ValueOutline } from '../model/outline';
export { outlinePack } from './declarations-outline';
