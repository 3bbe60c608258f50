import { setFlagsFromString } from 'node:v8';

const USUAL_BUDGET = 67_584;

function setBudget(bytecodes: number): void {
  // Later versions do not have the flag.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString(`--interrupt-budget=${bytecodes}`);
}

/**
 * Does the work while V8 optimises only code that runs long. Left alone, Node 20 starts to optimise the YAML parser when
 * a pack is all but read, which slows the start by a sixth.
 */
export async function withoutWarmUp<T>(work: () => Promise<T>): Promise<T> {
  setBudget(USUAL_BUDGET * 15);
  try {
    return await work();
  } finally {
    setBudget(USUAL_BUDGET);
  }
}
