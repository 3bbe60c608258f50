// tsup declares a class that is exported as a type alone as if it were a value too, so that code which cannot run
// would compile. This marks every export that the built engine lacks.
import { readFileSync, writeFileSync } from 'node:fs';

const engine = await import('../dist/engine.js');
const path = new URL('../dist/engine.d.ts', import.meta.url);
const mark = (name) => (name.includes(' ') || name in engine ? name : `type ${name}`);
const marked = readFileSync(path, 'utf8').replace(
  /^export \{ (.*) \};$/m,
  (_, names) => `export { ${names.split(', ').map(mark).join(', ')} };`,
);
writeFileSync(path, marked);
