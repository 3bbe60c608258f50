import type { Node } from '../base/node';
import type { Ending, Step } from '../model/scene';
import type { PackCompiler } from './compiler';
import { withExits } from './recorded-exits';

/** The keys of an ending that name it and its score, with their keys in a view. */
const CAPTIONS = [
  ['title', 'title'],
  ['score_label', 'scoreLabel'],
  ['score_text', 'scoreText'],
] as const;

function compileLastSteps(node: Node, compiler: PackCompiler): Step {
  const { run, exits } = withExits(compiler.story, () => compiler.inScene(undefined, () => compiler.steps(node)));
  for (const { at } of exits) {
    const help = 'To skip steps, put them in an `if`. To play on, leave for a scene in place of this ending.';
    compiler.error('misplaced-key', at, 'The steps of an ending can take no exit: the game is over.', help, [
      { at: node.head, message: 'these steps come to it' },
    ]);
  }
  return run;
}

export function compileEnding(ending: Ending, node: Node, compiler: PackCompiler): void {
  ending.text = compiler.text(node.get('text'));
  ending.when = compiler.query(node.get('when'), 'boolean');
  ending.score = compiler.query(node.get('score'), 'number');
  ending.captions = CAPTIONS.flatMap(([key, name]) => (node.has(key) ? [[name, compiler.text(node.get(key))]] : []));
  for (const key of node.has('score') ? [] : ['score_label', 'score_text'].filter((each) => node.has(each)))
    compiler.error('missing-key', node.get(key).head, `\`${key}\` needs a \`score\`.`, 'Add one, as in `score: gold`.');
  if (node.has('do')) ending.run = compileLastSteps(node.get('do'), compiler);
}
