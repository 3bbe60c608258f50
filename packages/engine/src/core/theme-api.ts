export { themeOf, type Theme } from './theme';
