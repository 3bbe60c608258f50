import { definePlugin } from '../model/plugin';

export const themePlugin = definePlugin({ id: 'theme' });
