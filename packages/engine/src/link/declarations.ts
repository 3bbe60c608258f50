import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine, type Span } from '../base/span';
import { quote } from '../base/words';
import { CallStack, type Body } from '../expression/body';
import { Globals, type Binding } from '../expression/scope';
import type { Definition, SemanticModel } from '../model/semantics';
import type { Entry, Field, Group, Kind, Slot } from '../model/values';
import { KEYWORDS } from '../schema/schema';
import type { MovingBounds } from './bounds';

/** The names of a pack and what they stand for. */
export class Declarations {
  readonly globals: Globals;
  readonly kinds = new Map<string, Kind>();
  readonly groups = new Map<string, Group>();
  readonly variables = new Map<string, Slot>();
  readonly movingBounds: MovingBounds[] = [];
  /** The code of the formulas and the routines, and that of the fields which have any. */
  readonly bodies: Body[] = [];
  readonly fieldBodies = new Map<Field, { kind: Kind; of(entry: Entry): Body }>();
  readonly stack = new CallStack();
  readonly problems: Problems;
  private readonly places = new Map<string, Span>();
  private waiting: (() => void)[] | undefined = [];

  constructor(readonly model: SemanticModel) {
    this.problems = model.problems;
    this.globals = new Globals(model);
  }

  /** Variables, formulas, groups and kinds share one space of names. `things` are as for `model.define`. */
  bind(definition: Definition & { at: Span }, binding: Binding, ...things: object[]): void {
    const { id, at } = definition;
    this.model.define(definition, binding, ...things);
    const first = this.places.get(id);
    if (first) {
      const message = `${quote(id)} is defined twice: it is already a ${this.globals.names.get(id)!.is.replace('broken', 'name')} at ${fileAndLine(first)}.`;
      const help = 'Give one of them another name: variables, formulas, groups and kinds share their names.';
      this.problems.error('duplicate-id', at, message, help, [{ at: first, message: 'first defined here' }]);
    }
    this.places.set(id, at);
    this.globals.names.set(id, first ? { is: 'broken' } : binding);
  }

  /** Reports a key that is a reserved word. */
  isFree(node: Node, reserved: readonly string[] = []): boolean {
    const { name } = node;
    if (!KEYWORDS.has(name) && !reserved.includes(name)) return true;
    this.problems.error(
      'reserved-name',
      node.head,
      `\`${name}\` is a reserved word, so it cannot be used as a name here.`,
      `Choose another name, such as \`my_${name}\`.`,
    );
    this.problems.unread(node.head);
    return false;
  }

  /** The kind that a node names, reported if there is none. */
  kindNamed(node: Node, besides: string[] = []): Kind | undefined {
    const { kinds } = this;
    return this.model.resolve(
      {
        names: { get: (id) => kinds.get(id), keys: () => [...besides, ...kinds.keys()] },
        code: 'unknown-kind',
        lack: 'There is no kind called',
        advice: 'Declare it under `kinds`.',
        hint: (id) => (id === 'string' && besides.includes('text') ? 'Did you mean `text`?' : undefined),
      },
      node,
    );
  }

  groupNamed(node: Node): Group | undefined {
    if (this.globals.names.get(node.text)?.is === 'broken') return this.model.lookUp(this.groups, node);
    return this.model.resolve(
      {
        names: this.groups,
        code: 'unknown-group',
        lack: 'There is no group called',
        advice: 'Declare it under `groups`.',
      },
      node,
    );
  }

  /** Values can refer to entries, so they are read only when all entries exist. */
  whenEntriesExist(read: () => void): void {
    if (this.waiting) this.waiting.push(read);
    else read();
  }

  entriesExist(): void {
    const waiting = this.waiting ?? [];
    this.waiting = undefined;
    for (const read of waiting) read();
  }
}
