// It brings the layout library with it, so only what draws imports it.
export { storySvg } from '../analysis/story-map/svg';
