/** A file's text. Vite knows the suffix, and scripts/build/targets.mjs gives esbuild the loader. */
declare module '*?raw' {
  const text: string;
  export default text;
}
