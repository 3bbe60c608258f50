import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';

let ajv: Ajv | undefined;
const validators = new WeakMap<object, ValidateFunction>();

function validatorOf(schema: object): ValidateFunction {
  let validate = validators.get(schema);
  if (validate) return validate;
  // The meta-schema and the optimiser cost more at start-up than all the checking does.
  ajv ??= new Ajv({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    ownProperties: true,
    multipleOfPrecision: 9,
    strictNumbers: true,
    code: { optimize: false },
  });
  validate = ajv.compile(schema);
  // ajv would otherwise hold on to the schemas of every pack that was ever loaded.
  ajv.removeSchema(schema);
  validators.set(schema, validate);
  return validate;
}

const NONE: readonly ErrorObject[] = [];

/** What ajv finds wrong with the data. A schema is compiled when it is first needed. */
export function violations(schema: object, data: unknown): readonly ErrorObject[] {
  const validate = validatorOf(schema);
  return validate(data) ? NONE : (validate.errors ?? NONE);
}

/** The keys and indexes that lead to the value at fault. */
export function pathOf(error: ErrorObject): string[] {
  const parts = error.instancePath.split('/').slice(1);
  return parts.map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}
