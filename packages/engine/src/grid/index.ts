import { definePlugin } from '../plugin-api';

export const grid = definePlugin({ id: 'grid' });
