export { storyMap, type StoryMapOptions } from './story-map';
