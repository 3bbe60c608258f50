// What a web page needs to open its game, and what `export` needs to put it there.
export { bundleForPlay, openBundle, type PlayBundle } from '../play-bundle';
export * as pluginApi from '../plugin-api';
