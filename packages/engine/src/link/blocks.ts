import type { Node } from '../base/node';
import { isDone, leaving, type Scene, type Step } from '../model/scene';
import type { PackCompiler } from './compiler';
import { compileExit } from './exits';
import { FAILED, NOTHING, sequence } from './steps';
import { readLines, showVarying } from './varying';

function compileBlockText(node: Node, id: string | undefined, compiler: PackCompiler): Step {
  if (node.kind !== 'map' || id === undefined) return compiler.text(node).show;
  const { mode, lines } = readLines(node, compiler.problems);
  const texts = lines.map((line) => compiler.text(line));
  return showVarying({ kind: 'texts', id, mode, lines: texts }, compiler.story.counters, compiler.scope.globals);
}

/** The `text` and `do` of a block. `id` is that of the scene or the choice that it is. */
export function compileBody(node: Node, compiler: PackCompiler, id?: string): Step[] {
  const [text, steps] = [node.pairs.get('text'), node.pairs.get('do')];
  const [textKey, stepsKey] = [text?.key, steps?.key];
  if (
    textKey &&
    stepsKey &&
    textKey.file === stepsKey.file &&
    textKey.home === stepsKey.home &&
    textKey.start > stepsKey.start
  ) {
    const help = 'Move `text` above `do`. To show it after the steps, make it the last step: `- say: ...`.';
    compiler.error(
      'text-after-do',
      textKey,
      '`text` is written after `do`, but it would be shown before the steps run.',
      help,
    );
  }
  return [text ? compileBlockText(text, id, compiler) : NOTHING, steps ? compiler.steps(steps) : NOTHING];
}

/** Puts a scene's prompt among the waiting scenes whenever the step leaves for another. */
export function returning(step: Step, scene: Scene): Step {
  return leaving(step.leaves, (play) => {
    const exit = step(play);
    if (!exit || isDone(exit)) return undefined;
    const isAgain = exit.scene && exit.scene === exit.scene.resume && exit.scene.prompt;
    if (exit.scene && !isAgain) play.waiting.push(scene.resume);
    return exit;
  });
}

export function compileBlock(node: Node, compiler: PackCompiler): Step {
  return node.kind === 'broken' ? FAILED : sequence([...compileBody(node, compiler), compileExit(node, compiler)]);
}
