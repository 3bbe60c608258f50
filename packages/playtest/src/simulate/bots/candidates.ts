import type { Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Option, Question } from '@turnwright/engine/model/scene';
import type { Action } from '../../actions';
import { notableReplies } from './replies';

/** An action with a name that it has each time that its scene offers it, so that a bot can learn about it. */
export interface Candidate {
  name: string;
  action: Action;
}

/** Gives the index of the candidate to take. */
export type Picker = (machine: Machine, turns: number, candidates: readonly Candidate[]) => number;

/** Of more whole numbers or guesses than this, some stand for the rest. */
const FEW_REPLIES = 21;

/** Entries created in play share a name: `_1` is another thing in each game, and there is no end to new ones. */
function nameOf({ id }: Option): string {
  const created = id.indexOf('._');
  return created < 0 ? id : id.slice(0, created + 2);
}

/** The actions that a thinking bot picks from. There is none only at an `ask` that accepts nothing that was tried. */
export function candidatesOf(
  machine: Machine,
  question: Question,
  dice: Dice,
  most = FEW_REPLIES,
  secret?: ReadonlySet<string>,
): Candidate[] {
  if (!question.options)
    return [...notableReplies(machine, question, dice, most, secret)].map(([name, action]) => ({ name, action }));
  const candidates: Candidate[] = [];
  for (const option of question.options) if (option.enabled) candidates.push({ name: nameOf(option), action: option });
  return candidates;
}
