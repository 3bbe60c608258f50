import type { Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Use } from '../model/semantics';
import type { PackCompiler } from './compiler';
import type { Declarations } from './declarations';
import type { Messages } from './messages';

/** What linking does only to help an author. Content that has been through these links the same without them. */
export interface LinkChecks {
  /** For a line of text that stands where a step should. */
  adviceOnProse(text: string, compiler: PackCompiler): Help;
  /** The items of a list of steps, with one broken node for each step that YAML has cut in two. */
  withCutStepsReported(list: Node, compiler: PackCompiler): readonly Node[];
  /** Reports a mapping that no step's key is in. Gives the key that is most likely meant, with the one written. */
  explainUnknownStep(node: Node, compiler: PackCompiler): [string, string] | undefined;
  findCircles(declarations: Declarations): void;
  warnOfUnused(declarations: Declarations, uses: readonly Use[], messages: Messages): void;
}
