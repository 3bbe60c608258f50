// Bundles the extension with its client library, as VS Code installs no dependencies.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.js',
  bundle: true,
  minify: true,
  metafile: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});

// Node 20 cannot import TypeScript.
const helper = await build({ entryPoints: ['../../scripts/build/licences.ts'], format: 'esm', write: false });
const { librariesIn, licenceOf } = await import(
  `data:text/javascript,${encodeURIComponent(helper.outputFiles[0].text)}`
);
const licences = [readFileSync('../../LICENSE', 'utf8'), ...librariesIn(metafile).map(licenceOf)];
writeFileSync('dist/LICENSES.txt', licences.join('\n---\n\n'));
