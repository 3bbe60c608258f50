import { definePlugin } from '../model/plugin';

export const templatesPlugin = definePlugin({ id: 'templates' });
