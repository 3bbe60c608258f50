// What `validate` has found, by the scene, choice or ending that it is about.
import type { Diagnostic } from '@turnwright/engine';
import { SceneGraph } from '@turnwright/engine/lint/graph';
import type { Program } from '@turnwright/engine/model/program';
import type { Definition } from '@turnwright/engine/model/semantics';
import type { Mark } from '../../../views/story/cards';
import { adviceInForms } from '../../../forms/advice';

const SORTS: Partial<Record<Definition['is'], string>> = {
  scene: 'scene',
  event: 'scene',
  hook: 'scene',
  choice: 'choice',
  ending: 'ending',
};
const MARKS: Record<string, Mark['is']> = {
  'dead-end': 'deadEnd',
  'unreachable-scene': 'unreached',
  'unreachable-ending': 'unreached',
};

/** By the line of a file, the key of the innermost thing that is written on it. */
function keysByLine({ model }: Program, files: ReadonlySet<string>): Map<string, string[]> {
  const lines = new Map([...files].map((path) => [path, [] as string[]]));
  // What is inside another thing is defined after it.
  for (const { is, id, at, node } of model.definitions) {
    const keys = SORTS[is] && at && lines.get(at.file.path);
    if (!keys) continue;
    const end = node?.file.path === at.file.path ? Math.max(at.start, node.end - 1) : at.start;
    const last = at.file.position(end).line;
    for (let { line } = at.file.position(at.start); line <= last; line++) keys[line] = `${SORTS[is]} ${id}`;
  }
  return lines;
}

export function marksOf(program: Program, diagnostics: readonly Diagnostic[]): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>();
  const add = (key: string, mark: Mark): unknown => marks.set(key, [...(marks.get(key) ?? []), mark]);
  const keys = keysByLine(program, new Set(diagnostics.map(({ file }) => file)));
  for (const { file, line, code, severity, message, help } of diagnostics) {
    const key = keys.get(file)![line];
    if (key) add(key, { is: MARKS[code] ?? severity, message, help: adviceInForms({ code, help }) });
  }
  // `validate` names only the first scene of a part that is cut off. Without any, an error may have hidden a way.
  if (!diagnostics.some(({ code }) => code === 'unreachable-scene')) return marks;
  const { reached } = new SceneGraph(program);
  for (const scene of program.scenes.values()) {
    const key = `scene ${scene.id}`;
    const onlyHolds = !scene.enter && !scene.prompt && program.model.definitionOf(scene)?.node?.has('scenes');
    if (reached.has(scene) || onlyHolds || marks.get(key)?.some(({ is }) => is === 'unreached')) continue;
    add(key, { is: 'unreached', message: 'This is never reached: no way from the start leads to it.' });
  }
  return marks;
}
