import type { AnyCode } from '../base/codes';
import type { Problems } from '../base/problems';
import type { Program } from '../model/program';
import { findDeadEnds } from './dead-ends';
import { SceneGraph } from './graph';
import { checkLinks } from './links';
import { findEndlessLoops, findPileUps } from './loops';
import { checkTitlePanels } from './title-panels';
import { findUnreached } from './unreached';
import { findUnreadCode } from './unread-code';

/** Errors that leave the ways between scenes as they were written. After any other, these checks would only echo it. */
const HARMLESS = new Set<AnyCode>([
  'unknown-name',
  'unknown-field',
  'unknown-function',
  'unknown-entry',
  'unknown-message',
  'type-mismatch',
  'expression-syntax',
  'wrong-arguments',
  'dice-not-allowed',
  'not-assignable',
  'bad-number',
  'quoted-number',
  'text-after-do',
]);

/** Checks the ways between scenes. All it finds are warnings, since conditions may keep play away from them. */
export function lint(program: Program, problems: Problems): void {
  findUnreadCode(program, problems);
  checkLinks(program, problems);
  checkTitlePanels(program, problems);
  if (problems.list().some(({ severity, code }) => severity === 'error' && !HARMLESS.has(code))) return;
  const graph = new SceneGraph(program);
  const piles = findPileUps(graph, problems);
  findUnreached(
    graph,
    piles.flatMap(({ scenes }) => scenes.filter((scene) => !graph.reached.has(scene))),
    problems,
  );
  findDeadEnds(graph, problems);
  findEndlessLoops(graph, piles, problems);
}
