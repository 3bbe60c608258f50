import type { Diagnostic, Problem } from '@turnwright/engine/base/diagnostic';
import { Fault } from '@turnwright/engine/base/fault';
import { printNumber } from '@turnwright/engine/base/numbers';
import type { Span } from '@turnwright/engine/base/span';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import { plainValue, type PlainValue } from '@turnwright/engine/model/values';
import { besideTurn } from '@turnwright/engine/runtime/meter';
import type { Condition } from '@turnwright/engine/test-section/model';

export const TEST_FAILED = 'test-failed';

/** A seed and answers that lead to a failure in ordinary play. */
export interface Witness {
  seed: number;
  answers: string[];
}

/** One way in which a test failed. The two texts fill in "Expected ..., but ...". */
export interface Miss {
  at: Span;
  expected: string;
  actual: string;
  help?: string;
  related?: Problem['related'];
}

export interface Shortfall {
  diagnostic: Diagnostic;
  witness?: Witness;
}

export interface Outcome {
  findings: Shortfall[];
  /** What was measured, in words. */
  notes: string[];
  transcript?: string[];
}

/** As a fault, a miss can stop a game that is being simulated or solved. */
export function asFault({ at, expected, actual, help = '', related }: Miss): Fault {
  return new Fault(TEST_FAILED, at, `Expected ${expected}, but ${actual}.`, help, related);
}

export const findingOf = (miss: Miss, witness?: Witness): Shortfall => ({
  diagnostic: asFault(miss).diagnostic,
  witness,
});

/** A fault in the game is blamed on the part of the test that met it, and shown beside that. */
export function findingOfFault(fault: Diagnostic, at: Span, witness?: Witness): Shortfall {
  const { severity, code, message, help, related, file, line, column, endLine, endColumn, excerpt, excerptColumn } =
    fault;
  const place = { file, line, column, endLine, endColumn, excerpt, excerptColumn };
  if (code === TEST_FAILED) return { diagnostic: { severity, code, message, help, related, ...place }, witness };
  const [expected, noun] = code === 'trap' ? ['every game to be able to end', 'trap'] : ['no fault', 'fault'];
  const actual = `there is a ${noun}: ${message.replace(/\.$/, '')}`;
  const { diagnostic } = asFault({ at, expected, actual, help });
  return { diagnostic: { ...diagnostic, related: [{ ...place, message: `the ${noun}` }] }, witness };
}

function printPlain(value: PlainValue): string {
  if (Array.isArray(value))
    return `[${value.slice(0, 20).map(printPlain).join(', ')}${value.length > 20 ? ', ...' : ''}]`;
  // All the digits, since the last of them may be why two numbers differ.
  return typeof value === 'number' && Number.isInteger(value) ? printNumber(value) : String(value);
}

/** Says which values break the condition, if it is broken. `when` follows "to hold". */
export function conditionMiss(condition: Condition, machine: Machine, when = ''): Miss | undefined {
  if (besideTurn(machine, () => condition.holds(machine))) return undefined;
  const values = besideTurn(machine, () => condition.explain(machine)).map(
    ({ source, value }) => `${quote(source)} is ${quote(printPlain(plainValue(value)))}`,
  );
  const actual = [...new Set(values)].join(' and ') || 'it does not';
  return { at: condition.at, expected: `${quote(condition.source)} to hold${when}`, actual };
}

/** Where a game stands, to follow "but". */
export function whereabouts({ ending, scene, question }: Machine): string {
  if (ending) return `the game has ended as ${quote(ending.id)}`;
  const enabled = question?.options?.filter((option) => option.enabled).map(({ id }) => id);
  const prompt = enabled
    ? `offers ${oneOf(enabled, 'and')}`
    : `asks for ${question?.type === 'text' ? 'text' : 'a number'}`;
  return `the game is at ${quote(scene.id)}, which ${prompt}`;
}
