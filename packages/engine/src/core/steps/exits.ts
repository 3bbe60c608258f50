import { defineStep } from '../../model/plugin';
import { blockKeys, EXITS, schema } from '../../schema/schema';

/** An exit is also a step, and leaves the scene at once. */
export const exitSteps = EXITS.map((key) =>
  defineStep({
    key,
    schema: schema.object({ [key]: blockKeys[key], ...(key === 'goto' && { clear: blockKeys.clear }) }, [key]),
    compile: (node, compiler) => compiler.exit(node),
  }),
);
