// Measures Turnwright beside its peers. `npm run bench -- start` runs only the groups with that word in their name.
import { cpus, totalmem } from 'node:os';

// boardgame.io reads this when it is imported.
process.env.NODE_ENV = 'production';

const groups = {
  ladder: () => import('./ladder.mjs'),
  'zoo-month': () => import('./zoo-month.mjs'),
  jobs: () => import('./jobs.mjs'),
  validate: () => import('./validate.mjs'),
  editor: () => import('./editor.mjs'),
  studio: () => import('./studio.mjs'),
  'studio-maps': () => import('./studio-maps.mjs'),
  start: () => import('./start.mjs'),
  solve: () => import('./solve.mjs'),
  large: () => import('./large-games.mjs'),
};

const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
const wanted = process.argv.slice(2);

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB\n`,
);
console.log('| Work | Measured | Target | From |\n| --- | --- | --- | --- |');
for (const [name, load] of Object.entries(groups)) {
  if (wanted.length > 0 && !wanted.some((word) => name.includes(word))) continue;
  for (const { work, value, unit = 'times', least, most, from = [] } of await (await load()).rows()) {
    const missed = value < least || value > most;
    const target = least ? `at least ${least}` : most ? `at most ${most}` : '';
    const parts = from.map(([amount, what]) => `${figure(amount)} ${what}`).join('; ');
    console.log(`| ${work} | ${figure(value)} ${unit} | ${target}${missed ? ' (missed)' : ''} | ${parts} |`);
    if (missed) process.exitCode = 1;
  }
}
