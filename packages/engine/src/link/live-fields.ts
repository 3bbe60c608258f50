import { Fault } from '../base/fault';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import { Body } from '../expression/body';
import { compileText, NO_TEXT } from '../expression/template';
import { boundedText } from '../model/print';
import type { Evaluate } from '../model/scene';
import { types } from '../model/types';
import type { Entry, Field, Kind, Value } from '../model/values';
import type { Declarations } from './declarations';
import { compileExpression } from './expressions';
import { measuring } from './formulas';
import { scopeOf } from './parameters';

/** What is made of each piece of code that is written for a field. Entries that inherit a piece share it. */
export class ByEntry<Code> {
  /** With that of the abstract entries, which is checked though it may never run. */
  readonly all: Code[];
  private readonly byIndex: Code[];
  private readonly fallback: Code;

  constructor(kind: Kind, field: Field, make: (node: Node) => Code) {
    const made = new Map<Node, Code>();
    const codeOf = (node: Node): Code => made.get(node) ?? made.set(node, make(node)).get(node)!;
    this.fallback = codeOf(field.code!.definition.get('default'));
    field.code!.written.forEach(codeOf);
    this.byIndex = kind.entries.map(({ node }) => (node!.has(field.id) ? codeOf(node!.get(field.id)) : this.fallback));
    this.all = [...made.values()];
  }

  /** An entry made in play has the default. */
  of({ index }: Entry): Code {
    return this.byIndex[index] ?? this.fallback;
  }
}

function whole(run: Evaluate<Value>, node: Node, { id }: Field, { problems }: Declarations): Evaluate<Value> {
  const complaint = (value: number): [string, string] => [
    `\`${id}\` must be a whole number, but this is ${printNumber(value)}.`,
    'Make it whole with `round`, `floor` or `ceil`, or give the field `type: number`.',
  ];
  if (Number.isFinite(node.number) && !Number.isInteger(node.number))
    problems.error('wrong-type', node, ...complaint(node.number!));
  return (play) => {
    const value = run(play) as number;
    if (Number.isInteger(value)) return value;
    throw new Fault('bad-value', node, ...complaint(value));
  };
}

function compileValue(
  body: Body<Value>,
  node: Node,
  kind: Kind,
  field: Field,
  declarations: Declarations,
): Evaluate<Value> {
  const scope = scopeOf(body, [], declarations, types.entry(kind));
  if (field.type.is === 'text') {
    const text = node.kind === 'scalar' ? compileText(node, scope, 'live') : NO_TEXT;
    return (play) => boundedText(text.render(play), play, node);
  }
  const { run } = compileExpression(node, scope, field.type, false);
  return field.code!.definition.get('type').text === 'integer' ? whole(run, node, field, declarations) : run;
}

/** Their types are declared, so they can be compiled in any order, and read by what is compiled before them. */
export function compileLiveFields(declarations: Declarations): void {
  for (const kind of declarations.kinds.values()) {
    for (const field of kind.fields.values()) {
      if (field.code?.is !== 'live') continue;
      const bodies = new ByEntry(kind, field, (node) => {
        const body = new Body<Value>('live', field.id, declarations.stack);
        // Printing an entry or reading a field takes the stack too.
        body.height = 2;
        body.run = measuring(body, declarations.globals, () => compileValue(body, node, kind, field, declarations));
        return body;
      });
      declarations.fieldBodies.set(field, { kind, of: (entry) => bodies.of(entry) });
      field.code.read = (play, entry, at) =>
        (entry.fields[field.index] as Value[])[0] ?? bodies.of(entry).enter(play, at, NO_ARGUMENTS, entry);
    }
  }
}

const NO_ARGUMENTS: readonly Value[] = [];
