import { defineFunction } from '../plugin-api';
import { gridState } from './state';

export const functions = [
  defineFunction({
    name: 'on_map',
    parameters: [],
    returns: 'boolean',
    compile: () => (play) => gridState.of(play).board !== null,
  }),
];
