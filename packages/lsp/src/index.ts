export type { Host, Loader } from './host';
export { serve } from './server';
