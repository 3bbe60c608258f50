import { CLI, interleaved, runNode } from './measure.mjs';

export async function rows() {
  const timing = (args) => () => runNode(args).seconds * 1000;
  const { play, bare } = await interleaved(
    { play: timing([CLI, 'play', 'zoo', '--json']), bare: timing(['-e', '0']) },
    21,
  );
  return [
    {
      work: '`play zoo --json` to its first prompt, over `node -e 0`',
      value: play / bare,
      most: 8,
      from: [
        [play, 'ms'],
        [bare, 'ms'],
      ],
    },
  ];
}
