import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { interpret } from './interpret';

let ajv: Ajv | undefined;
const byObject = new WeakMap<object, ValidateFunction>();
/** Many variables and fields have the same schema, each in an object of its own. */
const byText = new Map<string, ValidateFunction>();
const MOST_KEPT = 2000;
/** These go by graphemes, decimals and either Unicode form, as play does. */
const OWN_RULES = { minLength: 'number', maxLength: 'number', multipleOf: 'number', enum: 'array' } as const;

function compile(schema: object): ValidateFunction {
  // ajv holds on to all that it has compiled, so a process that loads packs without end starts afresh now and then.
  if (byText.size >= MOST_KEPT) {
    byText.clear();
    ajv = undefined;
  }
  if (ajv) return ajv.compile(schema);
  // The meta-schema and the optimiser cost more at start-up than all the checking does.
  ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    logger: false,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    strictNumbers: true,
    code: { optimize: false },
  });
  for (const [keyword, schemaType] of Object.entries(OWN_RULES)) {
    const validate = (rule: unknown, data: unknown): boolean => interpret({ [keyword]: rule }, data).length === 0;
    ajv.removeKeyword(keyword).addKeyword({ keyword, schemaType, validate, errors: false });
  }
  return ajv.compile(schema);
}

/** Undefined where code may not be made from text, as under a page's policy. Throws if the schema is not valid. */
export function validatorOf(schema: object): ValidateFunction | undefined {
  let validate = byObject.get(schema);
  if (validate) return validate;
  const text = JSON.stringify(schema);
  try {
    validate = byText.get(text) ?? compile(schema);
  } catch (error) {
    if (error instanceof EvalError) return undefined;
    throw error;
  }
  byText.set(text, validate);
  byObject.set(schema, validate);
  return validate;
}

const NONE: readonly ErrorObject[] = [];

/**
 * What ajv finds wrong with content. Compiling a schema takes it longer than reading the content does, so it is asked
 * only about what the interpreter does not pass.
 */
export function violations(schema: object, data: unknown): readonly ErrorObject[] {
  if (interpret(schema, data).length === 0) return NONE;
  const validate = validatorOf(schema);
  if (!validate) return interpret(schema, data, Infinity);
  return validate(data) ? NONE : (validate.errors ?? NONE);
}
