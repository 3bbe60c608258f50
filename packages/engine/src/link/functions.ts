import { trimmed } from '../base/decimals';
import { cleanText } from '../base/words';
import { BROKEN } from '../expression/compiled';
import { builtInFunctions } from '../expression/functions';
import type { Callable } from '../expression/scope';
import { checked } from '../expression/signature';
import type { Play } from '../model/machine';
import type { FunctionDefinition, Parameter, ScalarType, ScalarTypes } from '../model/plugin';
import { describeType, types, type Type } from '../model/types';
import type { Entry } from '../model/values';
import type { Provided } from '../model/vocabulary';
import type { PackCompiler } from './compiler';
import { countFunctions } from './count-functions';
import { attempt, guarded, withoutDice } from './guard';
import { checkFunction } from './plugin-results';

const SAMPLES = { number: '1', boolean: 'true', text: "'text'" };

function promised(value: unknown, type: ScalarType, name: string): ScalarTypes[ScalarType] {
  if (type === 'text' && typeof value === 'string') return cleanText(value);
  if (type === 'number' && Number.isFinite(value)) return trimmed(value as number);
  if (type === 'boolean' && typeof value === 'boolean') return value;
  throw new Error(`\`${name}\` must return ${describeType(types[type])}, but returned ${String(value)}`);
}

function describeParameter(parameter: Parameter, compiler: PackCompiler): { type: Type; sample: string } {
  if (typeof parameter === 'string') return { type: types[parameter], sample: SAMPLES[parameter] };
  const kind = compiler.kind(parameter.entry);
  return {
    type: kind ? types.entry(kind) : types.unknown,
    sample: `${parameter.entry}.${kind?.entries[0]?.id ?? 'id'}`,
  };
}

function pluginFunction({ definition, by }: Provided<FunctionDefinition>, compiler: PackCompiler): Callable {
  const { name, parameters, returns, dice } = definition;
  const described = parameters.map((parameter) => describeParameter(parameter, compiler));
  const signature = {
    example: `${name}(${described.map(({ sample }) => sample).join(', ')})`,
    parameters: described.map(({ type }) => type),
    dice,
  };
  const build = (): ReturnType<FunctionDefinition['compile']> => {
    const apply = definition.compile(compiler);
    checkFunction(apply, `function \`${name}\``);
    return dice ? apply : withoutDice(apply);
  };
  return checked(signature, (args, context, call) => {
    const at = context.span(call);
    const apply = attempt(by, at, compiler.problems, () => compiler.once(build));
    if (!apply) return BROKEN;
    const run = (machine: Play): ScalarTypes[ScalarType] =>
      promised(
        apply(machine, ...args.map((argument) => argument.run(machine) as ScalarTypes[ScalarType] | Entry)),
        returns,
        name,
      );
    return { type: types[returns], run: guarded(by, at, run) };
  });
}

/** A plugin's function hides a built-in one. */
export function declareFunctions(compiler: PackCompiler): void {
  const { functions } = compiler.declarations.globals;
  for (const callable of Object.values(builtInFunctions)) compiler.declarations.globals.builtIn.add(callable);
  for (const [name, callable] of Object.entries(builtInFunctions)) functions.set(name, callable);
  for (const [name, callable] of Object.entries(countFunctions(compiler.story))) functions.set(name, callable);
  for (const [name, provided] of compiler.vocabulary.functions) functions.set(name, pluginFunction(provided, compiler));
  for (const [id, callable] of functions) compiler.model.define({ is: 'function', id }, callable);
}
