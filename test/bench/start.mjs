import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CLI, folderWith, here, interleaved, runNode } from './measure.mjs';

function pageKilobytes() {
  const page = join(folderWith(), 'zoo.html');
  runNode([CLI, 'export', 'zoo', '--out', page]);
  return gzipSync(readFileSync(page)).length / 1000;
}

export async function rows() {
  const copy = folderWith();
  cpSync(here('../../content/zoo'), copy, { recursive: true });
  const timing = (args) => () => runNode(args).seconds * 1000;
  const playing = (pack) => timing([CLI, 'play', pack, '--json']);
  const { bundled, own, bare } = await interleaved(
    { bundled: playing('zoo'), own: playing(copy), bare: timing(['-e', '0']) },
    21,
  );
  const row = (work, time) => ({
    work,
    value: time / bare,
    from: [
      [time, 'ms'],
      [bare, 'ms'],
    ],
  });
  return [
    { ...row('`play zoo --json` to its first prompt, over `node -e 0`', bundled), most: 6 },
    row('The same for a copy of it, which is parsed and checked', own),
    { work: "The zoo's page, gzipped", value: pageKilobytes(), unit: 'kB', most: 160 },
  ];
}
