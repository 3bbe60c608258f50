// The engine's advice says what to write in YAML. Beside a form or a map, this says what to press.
import type { Diagnostic } from '@turnwright/engine';

type Advised = Pick<Diagnostic, 'code' | 'help'>;

const adding = (what: string): string => `Choose another, or make the ${what} with Add, above the outline.`;

/** Each takes the place of the advice that it matches. What follows that, such as the names that would do, is kept. */
const ADVICE: readonly [code: Diagnostic['code'], inYaml: RegExp, inForms: string][] = [
  [
    'dead-end',
    /^(Add|In its place, write) `[^.]*\./,
    'Choose where it leads, at “Then” in its form or on the Story map.',
  ],
  ['unreachable-scene', /^Add `goto: .*/, 'Have a choice or another scene go to it, or delete it.'],
  ['unreachable-scene', /^Add `draw: .*/, 'Have a scene draw an event from that deck, or move it to another deck.'],
  [
    'unreachable-ending',
    /^Add `end: .*/,
    'Have a choice or a scene end the game with it, fill in its “Only if”, or delete it.',
  ],
  ['unknown-scene', /^Add it under `scenes`\./, adding('scene')],
  ['unknown-ending', /^Add it under `endings`\./, adding('ending')],
  ['unknown-entry', /^Add it under (`\w+`)[^.]*\./, 'Choose another, or add it to the table $1.'],
  ['unknown-name', /^Declare it under `variables`,/, 'Add it to the table of Variables,'],
  ['unknown-field', /^Declare it in the `fields` or `state` of the kind (`\w+`)\./, 'Add that column to the table $1.'],
  [
    'unknown-step',
    /^If that is who speaks, add them under (`\w+`).*/,
    'If that is who speaks, add them to the table $1.',
  ],
  ['missing-key', /^Add `\w+: ([^`]+)`\.$/, 'Fill it in, with something like `$1`.'],
];

export function adviceInForms({ code, help }: Advised): string {
  const found = ADVICE.find(([each, inYaml]) => each === code && inYaml.test(help));
  return found ? help.replace(found[1], found[2]) : help;
}
