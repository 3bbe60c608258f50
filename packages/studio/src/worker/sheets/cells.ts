// One cell of a sheet as the value of a column, or why it is none.
import { verbatim, type Value } from '@turnwright/authoring/yaml/edit';
import { readNumber } from '@turnwright/engine/base/numbers';
import { capitalise, didYouMean, nearest, oneOf, quote } from '@turnwright/engine/base/words';
import { rulesInWords } from '@turnwright/engine/describe/annotations';
import { brokenRule } from '@turnwright/engine/schema/rules';
import type { Schema } from '@turnwright/engine/schema/schema';
import { listOf, splitCount, splitItems } from '../../forms/typed';
import type { Control, Option } from '../forms/parts';
import { loosely } from './grid';
import { numberWith, type Mark } from './numbers';

/** `text` is the value as the table would show it. */
export type Reading = { value: Value; text: string } | { refusal: string };

/** With the words that spreadsheets print in the larger languages. */
const YES = /^(y|yes|t|true|1|x|on|✓|✔|ja|wahr|waar|oui|vrai|s[ií]|sì|sim|verdadero|verdadeiro|vero)$/i;
const NO = /^(n|no|f|false|0|off|nein|falsch|nee|onwaar|non|faux|não|falso)$/i;
/** What a spreadsheet prints for a formula that has failed. */
const FAILED = /^#(N\/A|[A-Z/0]+[!?])$/;

/** Finds an option by its id or its name, in any letter case. */
export class Options {
  private readonly byText = new Map<string, Option>();

  constructor(readonly all: readonly Option[]) {
    const texts = [
      ({ label }: Option) => loosely(label ?? ''),
      ({ value }: Option) => loosely(String(value)),
      ({ value }: Option) => String(value),
    ];
    for (const textOf of texts)
      for (const option of all.toReversed()) if (textOf(option)) this.byText.set(textOf(option), option);
  }

  find(text: string): Option | undefined {
    return this.byText.get(text) ?? (readNumber(text) === undefined ? this.byText.get(loosely(text)) : undefined);
  }
}

export interface CellRules {
  control: Control;
  schema: Schema;
  mark: Mark;
  options(key: string): Options;
}

const eitherWay = (text: string, mark: Mark): string | undefined =>
  numberWith(text, mark) ?? numberWith(text, mark === '.' ? ',' : '.');

function readOne(text: string, { control, schema, mark, options }: CellRules): Reading {
  const refusal = (why: string): Reading => ({ refusal: `${quote(text)} will not do. ${why}` });
  const checked = (value: string | number, written: Value, shown: string): Reading => {
    const rule =
      schema.type === 'integer' && !Number.isInteger(value)
        ? 'be a whole number'
        : schema.type && brokenRule(schema, value);
    return rule ? refusal(capitalise(`it must ${rule}.`)) : { value: written, text: shown };
  };
  if (FAILED.test(text)) return refusal('The spreadsheet could not work it out.');
  if (control.is === 'boolean' || (control.is === 'expression' && /^(true|false|yes|no)$/i.test(text)))
    return YES.test(text) || NO.test(text)
      ? { value: YES.test(text), text: String(YES.test(text)) }
      : refusal('It must be yes or no.');
  const number = eitherWay(text, mark);
  if (control.is === 'pick') {
    const known = options(control.options!);
    const found = known.find(text) ?? (number === undefined ? undefined : known.find(String(Number(number))));
    if (found) return { value: found.value, text: String(found.value) };
    const ids = known.all.map(({ value }) => String(value));
    const guess = nearest(text, ids);
    return refusal(
      guess
        ? didYouMean(guess)
        : ids.length > 0
          ? `It must be ${oneOf(ids)}.`
          : 'There is nothing yet that it could be.',
    );
  }
  if (number !== undefined && (control.is === 'number' || control.is === 'expression'))
    return checked(Number(number), verbatim(number), number);
  return control.is === 'number'
    ? refusal(`It must be ${schema.type ? rulesInWords(schema) : 'a number'}.`)
    : checked(text, text, text);
}

export function readCell(text: string, rules: CellRules): Reading {
  const { control, schema } = rules;
  if (control.is !== 'items') return readOne(text, rules);
  const items = splitItems(text.replaceAll(';', ',')).map((item) =>
    control.isCounted ? splitCount(item) : { name: item },
  );
  const readings = items.map(({ name }) =>
    readOne(name, { ...rules, control: control.item!, schema: schema.items ?? {} }),
  );
  const texts = readings.map(
    (reading, index) =>
      ('text' in reading ? reading.text : '') + ('count' in items[index]! ? ` x${items[index].count}` : ''),
  );
  return readings.find((reading) => 'refusal' in reading) ?? { value: listOf(texts, control), text: texts.join(', ') };
}
