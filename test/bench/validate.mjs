import { join } from 'node:path';
import { CLI, folderWith, here, interleaved, runNode } from './measure.mjs';
import { ladderInk, ladderYaml } from './stories.mjs';

const COMPILE_INK = `
  const { Compiler } = require(process.argv[1]);
  new Compiler(require('node:fs').readFileSync(process.argv[2], 'utf8')).Compile();`;

export async function rows() {
  const validating = (scenes) => {
    const folder = folderWith(ladderYaml(scenes));
    return () => runNode(['--max-old-space-size=1024', CLI, 'validate', folder, '--strict']).seconds;
  };
  const story = join(folderWith(ladderInk(10_000), 'ladder.ink'), 'ladder.ink');
  const compiling = () => runNode(['-e', COMPILE_INK, here('node_modules/inkjs/dist/ink-full.js'), story]).seconds;
  const { large, small, ink } = await interleaved(
    { large: validating(10_000), small: validating(1000), ink: compiling },
    3,
  );
  return [
    {
      work: '`validate` on 10,000 scenes in a 1 GiB heap, against inkjs compiling them',
      value: ink / large,
      least: 1.5,
      from: [
        [large, 's'],
        [ink, 's for inkjs'],
      ],
    },
    {
      work: '`validate`: the time for 10,000 scenes over that for 1,000',
      value: large / small,
      most: 12,
      from: [
        [large, 's'],
        [small, 's'],
      ],
    },
  ];
}
