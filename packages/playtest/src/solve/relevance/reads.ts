import type { Node } from '@turnwright/engine/base/node';
import type { Expression, Tree } from '@turnwright/engine/expression/syntax';
import type { Counter } from '@turnwright/engine/model/counters';
import type { Program } from '@turnwright/engine/model/program';
import type { Code, Definition, Use } from '@turnwright/engine/model/semantics';
import type { Slot } from '@turnwright/engine/model/values';

/** A part of the state that an expression can name. */
export type Subject = Slot | Counter;

/** How much of a list's order a reader depends on: none, as `count` does; only in going through it; or all. */
export const Order = { ignored: 0, listed: 1, matters: 2 } as const;
export type Order = (typeof Order)[keyof typeof Order];

/** What an expression depends on, with its formulas and live fields. */
export class Reads {
  readonly subjects = new Map<Subject, Order>();
  /** Whether it may fault or roll dice. */
  isRisky = false;
  /** Whether a number that it gives may be larger than all that it read. */
  calculates = false;
  /** Whether it reads what is no subject, such as a local or a group. */
  readsMore = false;

  add(subject: Subject, order: Order): void {
    this.subjects.set(subject, Math.max(order, this.subjects.get(subject) ?? 0) as Order);
  }

  merge(other: Reads): this {
    for (const [subject, order] of other.subjects) this.add(subject, order);
    this.isRisky ||= other.isRisky;
    this.calculates ||= other.calculates;
    this.readsMore ||= other.readsMore;
    return this;
  }
}

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));
const TOTALS = words('count sum any all min max');
const REARRANGING = words('unique reverse');
const PRINTING = words('text join lower upper capital');
const OTHERS_THAT_NEVER_FAULT = words('abs floor ceil clamp money plural forms length');

function neverFaults({ name: { name }, args }: Tree<'call'>): boolean {
  if (name === 'min' || name === 'max') return args.length > 1;
  if (name === 'round') return args.length === 1;
  return [TOTALS, REARRANGING, PRINTING, OTHERS_THAT_NEVER_FAULT].some((names) => names.has(name));
}

/** The body of a formula or of a live field, by a name that `Reader.body` takes. */
export const bodyName = (is: string, name: string): string => `${is} ${name}`;
/** What printing an entry may read. */
export const LIVE_NAME = bodyName('live', 'name');

/** Where the walk of one expression stands. */
interface Place {
  readonly node: Node;
  readonly into: Reads;
  /** The locals that the expression makes itself. In a body, that is all of them. */
  readonly own: readonly string[] | 'all';
}

/** Works out what expressions read, from the trees and the uses of names that the load has recorded. */
export class Reader {
  /** The uses of names that no walk has come to. */
  readonly unvisited = new Set<Use>();
  /** Set if a body uses itself, as a live field may for another entry. What bodies read is then not known in full. */
  hasMetCircle = false;
  private readonly usesByEnd = new Map<Node, Map<number, Use[]>>();
  private readonly slots = new Map<Definition | undefined, Slot>();
  private readonly bodyReads = new Map<string, Reads | undefined>();
  private readonly wholeFields = new Set<string>();

  constructor(
    private readonly program: Program,
    uses: readonly Use[],
    private readonly bodies: ReadonlyMap<string, readonly Code[]>,
  ) {
    const { variables, kinds, groups, model } = program;
    for (const slots of [variables, ...[...kinds, ...groups].map(({ state }) => state)])
      for (const slot of slots.values()) this.slots.set(model.definitionOf(slot), slot);
    for (const { id, code } of kinds.flatMap(({ fields }) => [...fields.values()]))
      if (code?.definition.get('type').text === 'integer') this.wholeFields.add(id);
    for (const use of uses) {
      if (!use.definition) continue;
      const byEnd = this.usesByEnd.get(use.node) ?? new Map<number, Use[]>();
      const known = byEnd.get(use.end) ?? [];
      // A message is compiled for each step that shows it.
      if (known.some(({ definition }) => definition === use.definition)) continue;
      this.usesByEnd.set(use.node, byEnd.set(use.end, known));
      known.push(use);
      this.unvisited.add(use);
    }
  }

  read(node: Node, tree: Expression, order: Order): Reads {
    const into = new Reads();
    this.walk(tree, order, { node, into, own: [] });
    return into;
  }

  readName({ node, definition }: Use): Reads {
    const into = new Reads();
    this.readDefinition(definition!, Order.matters, { node, into, own: [] });
    return into;
  }

  /** The slots that a name or a property stands for, if it stands for nothing else. */
  slotsOf(node: Node, tree: Expression): Slot[] | undefined {
    const slots = this.definitionsOf(node, tree).map((definition) => this.slots.get(definition));
    return slots.length > 0 && slots.every((slot) => slot !== undefined) ? slots : undefined;
  }

  body(name: string, order: Order): Reads {
    const key = `${order} ${name}`;
    if (!this.bodyReads.has(key)) {
      this.bodyReads.set(key, undefined);
      const into = new Reads();
      for (const { node, tree } of this.bodies.get(name) ?? []) {
        const isPrinted = node.text.includes('${');
        this.walk(tree as Expression, isPrinted ? printedOrder(order) : order, { node, into, own: 'all' });
        if (isPrinted && name !== LIVE_NAME) into.merge(this.body(LIVE_NAME, Order.matters));
      }
      this.bodyReads.set(key, into);
    }
    const reads = this.bodyReads.get(key);
    this.hasMetCircle ||= !reads;
    return reads ?? Object.assign(new Reads(), { isRisky: true });
  }

  private definitionsOf(node: Node, tree: Expression): Definition[] {
    if (tree.is !== 'name' && tree.is !== 'property') return [];
    const byEnd = this.usesByEnd.get(node);
    const uses = byEnd?.get(tree.end) ?? (tree.is === 'property' ? byEnd?.get(tree.name.end) : undefined) ?? [];
    for (const use of uses) this.unvisited.delete(use);
    return uses.map(({ definition }) => definition!);
  }

  private readDefinition(definition: Definition, order: Order, { into, own }: Place): void {
    const { is, id } = definition;
    const slot = this.slots.get(definition);
    if (slot) into.add(slot, order);
    else if (is === 'formula') into.merge(this.body(bodyName(is, id), order));
    else if (is === 'field') {
      into.merge(this.body(bodyName('live', id), order));
      into.isRisky ||= this.wholeFields.has(id);
    } else if (is === 'group' || (is === 'local' && own !== 'all' && !own.includes(id))) into.readsMore = true;
  }

  private walk(tree: Expression, order: Order, place: Place): void {
    const { into } = place;
    const walkAll = (...parts: Expression[]): void => parts.forEach((part) => this.walk(part, Order.matters, place));
    switch (tree.is) {
      case 'name':
      case 'property':
        for (const definition of this.definitionsOf(place.node, tree)) this.readDefinition(definition, order, place);
        return tree.is === 'property' ? walkAll(tree.of) : undefined;
      case 'list':
        return tree.items.forEach((item) => walkAll(item));
      case 'unary':
        return walkAll(tree.operand);
      case 'index':
        into.isRisky = true;
        return walkAll(tree.of, tree.index);
      case 'conditional':
        walkAll(tree.condition);
        return [tree.then, tree.otherwise].forEach((part) => this.walk(part, order, place));
      case 'binary':
        return this.walkOperation(tree, order, place);
      case 'comprehension':
        return this.walkComprehension(tree, order, place);
      case 'call':
        return this.walkCall(tree, order, place);
    }
  }

  private walkOperation({ operator, left, right }: Tree<'binary'>, order: Order, place: Place): void {
    const { into } = place;
    const isFixed = (tree: Expression): boolean => tree.is === 'literal' && tree.value !== 0;
    if (operator === '/' || operator === '%') into.isRisky ||= !isFixed(right);
    if (operator === '..') into.isRisky ||= left.is !== 'literal' || right.is !== 'literal';
    if ('+-*/'.includes(operator)) into.calculates = true;
    const passed = operator === '+' ? order : Order.matters;
    this.walk(left, passed, place);
    this.walk(right, operator === 'in' || operator === 'not in' ? Order.ignored : passed, place);
  }

  private walkComprehension({ item, name, source, filter }: Tree<'comprehension'>, order: Order, place: Place): void {
    const inner = {
      node: place.node,
      into: new Reads(),
      own: place.own === 'all' ? place.own : [...place.own, name.name],
    };
    for (const part of filter ? [item, filter] : [item]) this.walk(part, Order.matters, inner);
    place.into.merge(inner.into);
    // A search stops at its first find, so the order decides whether an item's fault is met.
    this.walk(source, inner.into.isRisky ? Order.matters : order, place);
  }

  private walkCall(tree: Tree<'call'>, order: Order, place: Place): void {
    const { into, node } = place;
    const { name } = tree.name;
    const callees = this.definitionsOf(node, tree.name);
    const isBuiltIn = callees.every(({ is }) => is === 'function');
    let first: Order = Order.matters;
    if (!isBuiltIn) for (const callee of callees) this.readDefinition(callee, order, place);
    else if (name === 'visits' || name === 'chosen') return this.readCount(name, tree.args.at(-1)!, place);
    else if (TOTALS.has(name)) first = Order.ignored;
    else if (REARRANGING.has(name)) first = order;
    else if (PRINTING.has(name)) first = printedOrder(order);
    if (isBuiltIn && !neverFaults(tree)) into.isRisky = into.readsMore = true;
    if (isBuiltIn && name === 'sum') into.calculates = true;
    if (name === 'text' || name === 'join') into.merge(this.body(LIVE_NAME, Order.matters));
    if (tree.of) this.walk(tree.of, Order.matters, place);
    tree.args.forEach((argument, index) => this.walk(argument, index === 0 ? first : Order.matters, place));
  }

  private readCount(kind: string, quoted: Expression, { node, into }: Place): void {
    for (const { definition } of this.usesByEnd.get(node)?.get(quoted.end - 1) ?? []) {
      const counter = this.program.counters.find(kind, definition!.id);
      if (counter) into.add(counter, Order.matters);
    }
  }
}

/** A list that is made a text keeps its order, whatever is done with that text but to show it. */
const printedOrder = (order: Order): Order => (order === Order.listed ? order : Order.matters);
