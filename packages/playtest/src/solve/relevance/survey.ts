import type { Node } from '@turnwright/engine/base/node';
import type { Scope } from '@turnwright/engine/expression/scope';
import type { Expression, Statement } from '@turnwright/engine/expression/syntax';
import type { Program } from '@turnwright/engine/model/program';
import type { Code } from '@turnwright/engine/model/semantics';
import type { Type } from '@turnwright/engine/model/types';
import type { Slot } from '@turnwright/engine/model/values';
import { ByPlace, Positions, scalarsIn, type Position } from './positions';
import { bodyName, LIVE_NAME, Order, Reader, Reads, type Subject } from './reads';

/** One expression whose value is only shown. */
export interface Shown {
  readonly reads: Reads;
  /** The text that it is a part of, and how it is written there. */
  readonly part?: { readonly text: Node; readonly source: string };
  /** For one that stands in a panel outside any text: what decides, together with it, what is seen there. */
  readonly beside?: Reads;
}

type Assignment = Extract<Statement, { is: 'assignment' }>;
type Parsed = Statement | Expression | { is?: undefined; expression?: Expression; source?: Expression };

const TARGET_KEYS = ['into', 'as'];

function expressionOf(parsed: Exclude<Parsed, Assignment>): Expression {
  return parsed.is === undefined ? (parsed.expression ?? parsed.source!) : parsed.is === 'let' ? parsed.value : parsed;
}

const hasLiveName = (type: Type | undefined): boolean =>
  type?.is === 'list'
    ? hasLiveName(type.item)
    : Boolean(
        (type?.is === 'entry' ? type.kind : type?.is === 'member' ? type.group.kind : undefined)?.fields.get('name')
          ?.code,
      );

/** Goes through all the code of a pack, and sorts what it reads by what that is read for. */
export class Survey {
  /** What can change where the game goes, or whether it faults. */
  readonly rules = new Reads();
  readonly shown: Shown[] = [];
  /** Assignments that can neither fault nor make a number grow: their sources matter only as far as their target does. */
  readonly copies: { readonly target: Slot; readonly reads: Reads }[] = [];
  readonly assigned = new Set<Slot>();
  /** Those whose new value depends on their old one by more than adding to it. */
  readonly entangled = new Set<Subject>();
  /** The lists whose order is that of some prompt's choices. */
  readonly offered = new Set<Subject>();
  /** By scene, the variable of its `ask`, where nothing at that prompt reads it. */
  readonly overwritten = new Map<string, Slot>();
  private readonly reader: Reader;
  private readonly codeAt = new ByPlace<Code[]>();
  private readonly readsUnder = new Map<Node, Reads>();

  constructor(
    program: Program,
    private readonly keepsScores: boolean,
  ) {
    const { model, conditions = [] } = program;
    const outside = conditions.flatMap(({ code }) => code);
    const bodies = new Map<string, Code[]>();
    const roots: Code[] = [];
    const textNodes = new Map<Node, boolean>();
    for (const { node, role } of model.phrases) textNodes.set(node, role === 'shown' && textNodes.get(node) !== false);
    for (const code of model.code) {
      const { body } = code.scope as Scope;
      const name = body && body.is !== 'routine' && bodyName(body.is, body.name);
      if (name) (bodies.get(name) ?? bodies.set(name, []).get(name)!).push(code);
      const known = this.codeAt.get(code.node) ?? [];
      if (
        name ||
        known.some(({ node, start, type }) => node === code.node && start === code.start && type === code.type)
      )
        continue;
      this.codeAt.set(code.node, known);
      known.push(code);
      roots.push(code);
    }
    const reader = (this.reader = new Reader(
      program,
      [...model.uses, ...conditions.flatMap(({ uses }) => uses)],
      bodies,
    ));
    const positions = new Positions(program, (node) => this.codeAt.get(node) !== undefined);

    for (const code of roots) {
      const position = positions.of(code.node);
      if (position.is === 'test') continue;
      if (textNodes.get(code.node)) this.addPart(code, position);
      else this.addCode(code, position, textNodes.has(code.node));
    }
    for (const code of outside) this.rules.merge(this.readCode(code, Order.matters));
    // The stage reads the names of its cast by itself.
    this.addApart(reader.body(LIVE_NAME, Order.matters));
    const inBodies = [...bodies.keys()].map((name) => reader.body(name, Order.matters));
    if (reader.hasMetCircle) for (const reads of inBodies) this.rules.merge(reads);
    for (const use of reader.unvisited)
      if (positions.of(use.node).is !== 'test') this.rules.merge(reader.readName(use));
    for (const slot of program.variables.values())
      if (model.usedByPlugins.has(model.definitionOf(slot))) this.rules.add(slot, Order.matters);
    if (program.pictures.length === 0 && !reader.hasMetCircle) this.findOverwritten(program);
  }

  private findOverwritten({ scenes, variables, content, model }: Program): void {
    const panels = content.get('panels');
    for (const scene of scenes.values()) {
      const node = model.definitionOf(scene)?.node;
      const ask = node?.pairs.get('ask');
      const slot = ask && variables.get(ask.get('into').text);
      if (!slot || !this.rules.subjects.has(slot) || model.usedByPlugins.has(model.definitionOf(slot))) continue;
      const atPrompt = [node!.get('question'), ...['min', 'max', 'accept', 'reason'].map((key) => ask.get(key))];
      if ([...atPrompt, panels].every((part) => !part || !this.under(part).subjects.has(slot)))
        this.overwritten.set(scene.id, slot);
    }
  }

  private readCode({ node, tree, type }: Code, order: Order, isPrinted = false): Reads {
    const reads = this.reader.read(node, expressionOf(tree as Exclude<Parsed, Assignment>), order);
    return isPrinted && hasLiveName(type) ? reads.merge(this.reader.body(LIVE_NAME, Order.matters)) : reads;
  }

  private addPart(code: Code, { is }: Position): void {
    const { node, start, end } = code;
    const reads = this.readCode(code, Order.listed, true);
    if (reads.isRisky) this.addRisk(code);
    else if (is !== 'ending') this.shown.push({ reads, part: { text: node, source: node.text.slice(start, end) } });
  }

  /** What is shown, but may fault, is a rule. */
  private addRisk(code: Code): void {
    this.rules.merge(this.readCode(code, Order.matters, true));
  }

  /** For what is shown in a way that cannot be followed to one text. */
  private addApart(reads: Reads): void {
    if (reads.isRisky) this.rules.merge(reads);
    for (const subject of reads.subjects.keys()) this.entangled.add(subject);
    this.shown.push({ reads });
  }

  private addCode(code: Code, position: Position, isPrinted: boolean): void {
    const { node } = code;
    const parsed = code.tree as Parsed;
    if (parsed.is === 'assignment') return this.addAssignment(node, parsed);
    if (TARGET_KEYS.includes(node.name) && !isPrinted) return void this.targetsOf(node, expressionOf(parsed));
    const reads = this.readCode(code, Order.listed);
    const beside =
      'beside' in position ? position.beside.reduce((all, each) => all.merge(this.under(each)), new Reads()) : reads;
    const isRule = position.is === 'rule' || (position.is === 'score' && this.keepsScores);
    if (position.is === 'choices') this.addChoices(reads);
    else if (isRule || beside.isRisky) this.addRisk(code);
    else if (position.is === 'lines') this.addApart(reads);
    else if (position.is === 'panel') this.shown.push({ reads, beside });
    else if (position.is === 'speaker') {
      const line = this.under(position.line);
      if (line.isRisky) this.addApart(reads);
      else this.shown.push({ reads, part: { text: position.line, source: `by ${node.text}` } });
    }
  }

  private addChoices(reads: Reads): void {
    for (const [subject, order] of reads.subjects) {
      this.rules.add(subject, order === Order.listed ? Order.ignored : order);
      if (order === Order.listed) this.offered.add(subject);
    }
  }

  private under(holder: Node): Reads {
    if (!this.readsUnder.has(holder)) {
      const all = scalarsIn(holder).flatMap((node) => this.codeAt.get(node) ?? []);
      this.readsUnder.set(
        holder,
        all.reduce((reads, code) => reads.merge(this.readCode(code, Order.listed, true)), new Reads()),
      );
    }
    return this.readsUnder.get(holder)!;
  }

  /** None for a local or an item of a list. */
  private targetsOf(node: Node, target: Expression): Slot[] {
    const slots = this.reader.slotsOf(node, target);
    const read = slots ? (target.is === 'property' ? target.of : undefined) : target;
    if (read) this.rules.merge(this.reader.read(node, read, Order.matters));
    let root = target;
    while (root.is === 'index') root = root.of;
    for (const slot of this.reader.slotsOf(node, root) ?? []) this.assigned.add(slot);
    return slots ?? [];
  }

  private addAssignment(node: Node, { target, operator, value }: Assignment): void {
    const slots = this.targetsOf(node, target);
    const reads = this.reader.read(node, value, Order.listed);
    for (const [subject, order] of reads.subjects) {
      // In `bag = bag + [key]`, the order goes nowhere else.
      const isOwn = slots.length === 1 && subject === slots[0];
      if (order === Order.listed) reads.subjects.set(subject, isOwn ? Order.ignored : Order.matters);
    }
    const isCopy = operator === '=' && !reads.isRisky && !reads.calculates && slots.length > 0;
    if (!isCopy) this.rules.merge(reads);
    for (const slot of slots) {
      if (isCopy) this.copies.push({ target: slot, reads });
      if (operator === '*=' || operator === '/=') this.rules.add(slot, Order.matters);
      const isCut =
        slot.type.is === 'list' ? operator === '-=' : slot.keep || slot.min > -Infinity || slot.max < Infinity;
      if (operator !== '=' && isCut) this.entangled.add(slot);
    }
  }
}
