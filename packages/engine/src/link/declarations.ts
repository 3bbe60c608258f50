import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine, type Span } from '../base/span';
import { quote } from '../base/words';
import { Globals, type Binding } from '../expression/scope';
import type { Group, Kind, Slot } from '../model/values';
import { KEYWORDS } from '../schema/schema';

/** The names of a pack and what they stand for. */
export class Declarations {
  readonly globals: Globals;
  readonly kinds = new Map<string, Kind>();
  readonly groups = new Map<string, Group>();
  readonly variables = new Map<string, Slot>();
  private readonly places = new Map<string, Span>();
  private waiting: (() => void)[] | undefined = [];

  constructor(readonly problems: Problems) {
    this.globals = new Globals(problems);
  }

  /** Variables, formulas, groups and kinds share one space of names. */
  bind(id: string, at: Span, binding: Binding): void {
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
    const id = node.string;
    const kind = id === undefined ? undefined : this.kinds.get(id);
    if (id !== undefined && !kind && !this.problems.mayBeUnread(id)) {
      const help =
        id === 'string' && besides.includes('text')
          ? 'Did you mean `text`?'
          : this.problems.suggest(id, [...besides, ...this.kinds.keys()], 'Declare it under `kinds`.');
      this.problems.error('unknown-kind', node, `There is no kind called ${quote(id)}.`, help);
    }
    return kind;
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
