import { components } from '../base/graphs';
import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import type { Span } from '../base/span';
import { didYouMean, quote } from '../base/words';
import type { Body, Call } from '../expression/body';
import { compile, compileNamed } from '../expression/compile';
import { BROKEN, owned, type Compiled, type Run } from '../expression/compiled';
import type { Context } from '../expression/context';
import { askedEntry, entryOf, resolvePart } from '../expression/names';
import type { Callable } from '../expression/scope';
import { checked } from '../expression/signature';
import type { Tree } from '../expression/syntax';
import type { Edge, Guard } from '../model/flow';
import type { Play } from '../model/machine';
import { leaving, type Step } from '../model/scene';
import { routineSchema } from '../model/sections';
import type { Names } from '../model/semantics';
import { types, type Type } from '../model/types';
import type { Field, Kind, Value } from '../model/values';
import { record } from './exits';
import type { PackCompiler } from './compiler';
import { ByEntry } from './live-fields';
import { BROKEN_FUNCTION, isFreeToCall, readParameters, signatureOf, type Parameter } from './parameters';
import { exitsOf, Routine, type Callee } from './routine';
import { NOTHING } from './steps';

/** A field of the type `routine`, called on an entry that only play knows. */
class RoutineField implements Callee {
  readonly exits = [];
  readonly callees: { callee: Routine; guards: Guard[] }[];
  readonly parameters: Parameter[];
  readonly routines: ByEntry<Routine>;
  private known: { leaves: boolean; mayLeave: boolean } | undefined;

  constructor(kind: Kind, field: Field, compiler: PackCompiler) {
    const { declarations } = compiler;
    const { definition } = field.code!;
    this.parameters = readParameters(definition.get('takes'), declarations, ['this']);
    const make = (node: Node): Routine => new Routine(field.id, node, this.parameters, compiler, types.entry(kind));
    this.routines = new ByEntry(kind, field, make);
    declarations.fieldBodies.set(field, { kind, of: (entry) => this.routines.of(entry).body });

    const owners = new Map<Routine, string[]>(definition.has('default') ? [[this.routines.all[0]!, []]] : []);
    for (const entry of kind.entries) {
      const routine = this.routines.of(entry);
      (owners.get(routine) ?? owners.set(routine, []).get(routine)!).push(entry.id);
    }
    this.callees = [...owners].map(([callee, [id = 'a new one', ...others]]) => {
      const label = `for ${id}${others.length > 0 ? ` and ${others.length} more` : ''}`;
      return { callee, guards: owners.size > 1 ? [{ is: 'condition', label }] : [] };
    });
  }

  get isEmpty(): boolean {
    return this.routines.all.every(({ isEmpty }) => isEmpty);
  }

  get leaves(): boolean {
    return this.known?.leaves ?? false;
  }

  get mayLeave(): boolean {
    return this.known?.mayLeave ?? true;
  }

  build(): void {
    if (this.known) return;
    this.known = { leaves: false, mayLeave: true };
    for (const routine of this.routines.all) routine.build();
    const routines = this.callees.map(({ callee }) => callee);
    this.known = {
      leaves: routines.length > 0 && routines.every(({ leaves }) => leaves),
      mayLeave: routines.some(({ mayLeave }) => mayLeave),
    };
  }
}

const holdsMember = (type: Type): boolean => type.is === 'member' || (type.is === 'list' && holdsMember(type.item));

/** The solver tells rounds of a loop apart by the locals in sight, and so must not stop where a caller holds a member. */
function unwatched(step: Step): Step {
  return (play) => {
    const { observer } = play;
    const loops = observer?.loops;
    if (!loops) return step(play);
    observer.loops = undefined;
    try {
      return step(play);
    } finally {
      observer.loops = loops;
    }
  };
}

/** The routines of a pack and of its entries, and the steps that call them. */
export class Routines {
  private readonly named = new Map<Callable, { routine: Routine; parameters: Parameter[] }>();
  private readonly fields = new Map<Field, RoutineField>();
  private readonly byBody = new Map<Body | undefined, Routine>();
  private readonly exits = new Map<Callee, Edge[]>();
  private exitCopies = 0;

  constructor(private readonly compiler: PackCompiler) {}

  has(name: string): boolean {
    return this.named.has(this.compiler.declarations.globals.functions.get(name)!);
  }

  declare(section: Node): void {
    const { compiler } = this;
    const { declarations, vocabulary } = compiler;
    for (const written of section.values()) {
      const { name, head } = written;
      const node = this.checked(written);
      const parameters = readParameters(node.get('takes'), declarations);
      const routine = new Routine(name, node, parameters, compiler);
      this.byBody.set(routine.body, routine);
      declarations.bodies.push(routine.body);
      if (!isFreeToCall(written, vocabulary, declarations)) continue;
      const callable: Callable = (call, _, context) => context.notAValue(call);
      this.named.set(callable, { routine, parameters });
      declarations.globals.functions.set(name, callable);
      declarations.model.define({ is: 'routine', id: name, at: head, node }, callable);
    }
    for (const kind of declarations.kinds.values()) {
      for (const field of kind.fields.values()) {
        if (field.code?.is !== 'routine') continue;
        const { routines } = this.fields.set(field, new RoutineField(kind, field, compiler)).get(field)!;
        for (const routine of routines.all) this.byBody.set(routine.body, routine);
      }
    }
  }

  /** Each comes after those that it mentions, so that a call knows whether it leaves the scene. */
  compile(): void {
    const byWord = new Map<string, Callee[]>();
    const add = (word: string, callee: Callee): void => void byWord.set(word, [...(byWord.get(word) ?? []), callee]);
    for (const { routine } of this.named.values()) add(routine.body.name, routine);
    for (const [{ id }, field] of this.fields) add(id, field);
    const mentionedBy = (callee: Callee): Callee[] =>
      callee instanceof Routine
        ? [...callee.words].flatMap((word) => byWord.get(word) ?? [])
        : (callee as RoutineField).routines.all;
    components<Callee>([...this.byBody.values(), ...this.fields.values()], mentionedBy).forEach((_, each) =>
      each.build(),
    );
  }

  /** The step `heal(5)` or `card.on_play()`. Undefined after an error, which is reported. */
  call(tree: Tree<'call'>, context: Context): Step | undefined {
    const owner = tree.of && compile(tree.of, context);
    const called = owner ? this.fieldCalled(tree, owner, context) : this.routineCalled(tree, context);
    const args = tree.args.map((argument) => compileNamed(argument, context));
    if (!called) return undefined;
    const signature = signatureOf(context.source({ start: tree.start, end: tree.name.end }), called.parameters);
    if (checked(signature, () => ({ ...BROKEN }))(tree, args, context) === BROKEN) return undefined;

    const areSafe = args.every(({ safe }) => safe);
    // A game offers a field to its mods, and costs nothing more until one fills it.
    if (areSafe && (owner?.safe ?? true) && called.callee.isEmpty) return NOTHING;
    const at = context.span(tree);
    const runs = args.map((argument) => owned(argument, at));
    const step = called.step((play) => runs.map((run) => run(play)), areSafe);
    const caller = this.byBody.get(context.scope.body);
    caller?.body.calls.push({ ...called.call, isCertain: caller.isCertain, at });
    if (caller) caller.calls(called.callee);
    else this.recordExits(called.callee, at);
    const hidesMember = this.compiler.locals.some(({ type }) => holdsMember(type));
    return leaving(called.callee.leaves, hidesMember ? unwatched(step) : step);
  }

  private checked(written: Node): Node {
    const prompt = written.values().find(({ name }) => this.compiler.vocabulary.prompts.has(name));
    if (prompt) {
      const help = `Make ${quote(written.name)} a scene, and call it with ${quote(`goto: [${written.name}, THE_SCENE_AFTER]`)}. It takes and gives values in its own \`variables\`.`;
      this.compiler.error('misplaced-key', prompt.head, 'A routine cannot ask the player.', help);
      this.compiler.problems.unread(written);
      return written.asBroken();
    }
    if (written.kind !== 'list') return this.compiler.check(written, routineSchema);
    const message = `The steps of the routine ${quote(written.name)} need a \`do\` above them.`;
    this.compiler.error(
      'wrong-type',
      written.head,
      message,
      'Write `do:` on the line below its name, and indent the steps under that.',
    );
    return written.asBroken();
  }

  private recordExits(callee: Callee, call: Span): void {
    const { compiler } = this;
    if (this.exitCopies > limits.exitCopies) return;
    if (!this.exits.has(callee)) this.exits.set(callee, exitsOf(callee));
    this.exitCopies += this.exits.get(callee)!.length;
    if (this.exitCopies > limits.exitCopies) {
      const message = `Counting each once for every step that calls it, the exits of routines pass the limit of ${withCommas(limits.exitCopies)}.`;
      compiler.error('limit', call, message, 'Call the routine from one scene, and go to that scene.');
      return;
    }
    for (const { kind, scenes, deck, ending, clear, at, guards } of this.exits.get(callee)!)
      record(compiler, { kind, scenes, deck, ending, clear, at, guards: [...compiler.place.guards, ...guards] });
  }

  private routineCalled(tree: Tree<'call'>, context: Context): Called | undefined {
    const { functions } = context.scope.globals;
    const routines = (): string[] => [...this.named.values()].map(({ routine }) => routine.body.name);
    const names: Names<Callable> = { get: (name) => functions.get(name), keys: routines };
    const hint = (name: string): string | undefined => {
      if (this.compiler.vocabulary.steps.has(name)) return `It is a step with a colon: ${quote(`${name}: ...`)}.`;
      const isField = [...this.fields.keys()].some(({ id }) => id === name);
      return isField
        ? didYouMean(`${context.scope.get('this') ? 'this' : 'ENTRY'}.${context.source(tree)}`)
        : undefined;
    };
    const lack = 'There is no routine called';
    const advice = 'Add it under `routines`.';
    const callable = context.resolve({ names, code: 'unknown-routine', lack, advice, hint }, tree.name);
    const found = callable && this.named.get(callable);
    if (!found) return callable && callable !== BROKEN_FUNCTION ? notAStep(tree, context) : undefined;
    const { routine, parameters } = found;
    const at = context.span(tree);
    const step: Called['step'] = (values) => (play) => routine.body.enter(play, at, values(play));
    return { callee: routine, call: { callee: routine.body }, parameters, step };
  }

  private fieldCalled(tree: Tree<'call'>, owner: Compiled, context: Context): Called | undefined {
    const part = resolvePart({ ...tree, is: 'property', of: tree.of! }, owner, context);
    const field = this.fields.get(part as Field);
    if (!field) return part && notAStep(tree, context);
    const { routines, parameters } = field;
    const [at, asked, known] = [context.span(tree), entryOf(owner), askedEntry(owner, context)];
    const step: Called['step'] = (values, areSafe) => (play: Play) => {
      const entry = asked(play);
      const routine = routines.of(entry);
      return routine.isEmpty && areSafe ? undefined : routine.body.enter(play, at, values(play), entry);
    };
    const callee = typeof known === 'object' ? routines.of(known) : field;
    return { callee, call: { callee: part as Field, entry: known }, parameters, step };
  }
}

interface Called {
  callee: Callee;
  call: Pick<Call, 'callee' | 'entry'>;
  parameters: readonly Parameter[];
  /** `areSafe`: the arguments can neither fault nor roll dice. */
  step(values: Run<Value[]>, areSafe: boolean): Step;
}

function notAStep(tree: Tree<'call'>, context: Context): undefined {
  const written = context.source(tree);
  const [first] = tree.args;
  const target =
    first && /^(shuffle|sort|reverse|unique|take|drop|clamp|round)$/.test(tree.name.name)
      ? context.source(first)
      : 'let result';
  const help = tree.of
    ? 'Only a field with `type: routine` has steps to run.'
    : `It changes nothing, so keep what it gives: ${quote(`${target} = ${written}`)}.`;
  context.error('unknown-step', tree, `${quote(tree.name.name)} gives a value, so it is not a step.`, help);
  return undefined;
}
