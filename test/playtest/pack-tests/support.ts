import { runTests, type TestResult } from 'turnwright';
import { dedent, packOf } from '../../support/packs';

/** Three throws of a die win with a six. Best play always throws. */
export const DICE = dedent(`
  format: 1
  id: dice
  title: Dice
  start: table
  variables:
    throws: 0
    last: 0
    bet: 1
  scenes:
    table:
      text: The die is cold.
      question: Well?
      choices:
        throw:
          label: Throw it
          do:
            - last = random(1, 6)
            - throws += 1
            - say: It shows \${last}.
          again: true
        leave: { label: Leave, end: left }
        cheat: { label: Cheat, enabled: throws > 3, reason: They are watching., end: left }
  endings:
    six: { when: last == 6, result: win, score: throws * bet, text: A six! }
    broke: { when: throws == 3, result: lose, text: No more. }
    left: { result: neutral, text: You leave. }
`);

export const withTests = (tests: string, game = DICE) => ({
  'pack.yaml': game,
  'tests.yaml': `tests:\n${dedent(tests)}`,
});

export async function resultsOf(tests: string, game?: string): Promise<TestResult[]> {
  return [...runTests(await packOf(withTests(tests, game)))];
}

/** The failures of one test, given as the keys of a flow mapping. */
export async function failuresOf(keys: string, game?: string) {
  return (await resultsOf(`- { name: T, ${keys} }`, game)).flatMap(({ failures }) => failures);
}

export async function messagesOf(keys: string, game?: string): Promise<string[]> {
  return (await failuresOf(keys, game)).map(({ message }) => message);
}
