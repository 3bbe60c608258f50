import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, folderWith, interleaved, runNode } from './measure.mjs';

/** The command as it runs on a Node other than the one that built it. */
function withoutCodeCache() {
  const folder = folderWith();
  const filter = (path) => !path.endsWith('.cache');
  for (const name of ['dist', 'content', 'package.json'])
    cpSync(join(CLI, '../..', name), join(folder, name), { recursive: true, filter });
  return join(folder, 'dist/cli.js');
}

export async function rows() {
  const timing = (args) => () => runNode(args).seconds * 1000;
  const playing = (cli) => timing([cli, 'play', 'zoo', '--json']);
  const { play, uncached, bare } = await interleaved(
    { play: playing(CLI), uncached: playing(withoutCodeCache()), bare: timing(['-e', '0']) },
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
    { ...row('`play zoo --json` to its first prompt, over `node -e 0`', play), most: 4 },
    row('The same, without the code cache', uncached),
  ];
}
