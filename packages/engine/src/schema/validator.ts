import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { surelyFits } from './surely-fits';

let ajv: Ajv | undefined;
const byObject = new WeakMap<object, ValidateFunction>();
/** Many variables and fields have the same schema, each in an object of its own. */
const byText = new Map<string, ValidateFunction>();
const MOST_KEPT = 2000;

function compile(schema: object): ValidateFunction {
  // ajv holds on to all that it has compiled, so a process that loads packs without end starts afresh now and then.
  if (byText.size >= MOST_KEPT) {
    byText.clear();
    ajv = undefined;
  }
  // The meta-schema and the optimiser cost more at start-up than all the checking does.
  ajv ??= new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    multipleOfPrecision: 9,
    strictNumbers: true,
    code: { optimize: false },
  });
  return ajv.compile(schema);
}

/** Throws if the schema is not valid. */
export function validatorOf(schema: object): ValidateFunction {
  let validate = byObject.get(schema);
  if (validate) return validate;
  const text = JSON.stringify(schema);
  validate = byText.get(text) ?? compile(schema);
  byText.set(text, validate);
  byObject.set(schema, validate);
  return validate;
}

const NONE: readonly ErrorObject[] = [];

/** What ajv finds wrong with the data. A schema is compiled when it is first needed. */
export function violations(schema: object, data: unknown): readonly ErrorObject[] {
  if (surelyFits(data, schema)) return NONE;
  const validate = validatorOf(schema);
  return validate(data) ? NONE : (validate.errors ?? NONE);
}

/** The keys and indexes that lead to the value at fault. */
export function pathOf(error: ErrorObject): string[] {
  const parts = error.instancePath.split('/').slice(1);
  return parts.map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}
