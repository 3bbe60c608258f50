// Schemas of stored data, which no author reads and so need no descriptions.

export const listOf = (items: object, more?: object): object => ({ type: 'array', items, ...more });

export const mapOf = (values: object | boolean): object => ({ type: 'object', additionalProperties: values });

/** Keys that are not known are let be, so that a host can add its own. */
export const record = (required: Record<string, object>, optional: Record<string, object> = {}): object => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
});
