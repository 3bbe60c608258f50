/** A component imports its style sheet, and the build gathers them. */
declare module '*.css';
