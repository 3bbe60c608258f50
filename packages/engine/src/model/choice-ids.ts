import type { Definition, Names } from './semantics';

/** The choice that an answer's id stands for: `door`, or `buy.tiger` for an item of a choice with `for`. */
export function choiceNamed(id: string, choices: Names<Definition>): Definition | undefined {
  const [, name = '', item] = /^(\w+)(\.[\w.-]+)?$/.exec(id) ?? [];
  const choice = choices.get(name);
  return !item || choice?.node!.has('for') ? choice : undefined;
}
