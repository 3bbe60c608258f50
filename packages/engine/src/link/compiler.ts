import { fromPlugin, type AnyCode } from '../base/codes';
import type { Problem } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import { compileSource } from '../expression/compile';
import { owned } from '../expression/compiled';
import { selfIn } from '../expression/names';
import { Scope } from '../expression/scope';
import { compileText, NO_TEXT, unmarked } from '../expression/template';
import type { BlockOptions, Compiler, Local, Target, TextOptions, Typed } from '../model/compiler';
import { readFileName, type Media } from '../model/files';
import { branchesOn, type Answer, type Guard, type Origin, type Site } from '../model/flow';
import { LocalCell } from '../model/local';
import type { EntryData, KindName, Variable, VariableName, VariableValue } from '../model/pack-types';
import type { ScalarType, ScalarTypes, Section } from '../model/plugin';
import type { Panel } from '../model/program';
import type { Evaluate, Exit, Scene, Step, Text } from '../model/scene';
import { entryNamespace, type Names, type SemanticModel } from '../model/semantics';
import { types, type Type } from '../model/types';
import type { Entry, Group, Kind, Value } from '../model/values';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import type { Schema } from '../schema/schema';
import { compileBlock, returning } from './blocks';
import type { Declarations } from './declarations';
import { againExit, compileExit, going } from './exits';
import { stepsWithEntries, type KnownStep } from './entry-steps';
import { compileExpression, compileOrFalse, contextOf } from './expressions';
import type { Play } from '../model/machine';
import { attempt } from './guard';
import type { LinkChecks } from './link-checks';
import type { Messages } from './messages';
import { entriesOf, variableOf } from './pack-access';
import { compileChoice } from './scenes';
import { Routines } from './routines';
import { compileSteps, NOTHING, sequence } from './steps';
import type { Story } from './story';
import { targetOf } from './target';

interface Position extends Origin {
  /** Dice are allowed only in steps. */
  readonly inSteps: boolean;
  readonly returns: boolean;
}

const NOWHERE: Position = { scene: undefined, answer: undefined, guards: [], inSteps: false, returns: false };

/** The one compiler of a load. It moves through the content, and knows where it stands. */
export class PackCompiler implements Compiler {
  scope: Scope;
  place = NOWHERE;
  readonly problems: Problems;
  readonly model: SemanticModel;
  readonly sections = new Map<Section<unknown>, unknown>();
  readonly routines = new Routines(this);
  /** The steps of the plugins, and those that entries give their ids to. */
  readonly knownSteps: ReadonlyMap<string, KnownStep>;
  private readonly shared = new Map<unknown, unknown>();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly declarations: Declarations,
    readonly story: Story,
    private readonly messages: Messages,
    private readonly sectionNode: (key: string) => Node,
    readonly checks?: LinkChecks,
  ) {
    this.problems = declarations.problems;
    this.model = declarations.model;
    this.scope = new Scope(declarations.globals);
    this.knownSteps = stepsWithEntries(vocabulary, declarations);
  }

  get locals(): Local[] {
    return [...this.scope.locals()];
  }

  get endings(): Names {
    return this.story.endings;
  }

  get sceneId(): string {
    return this.scope.sceneId;
  }

  get promptId(): string {
    return this.place.scene?.id ?? '';
  }

  /** Compiles something at the top of a scene, or outside any. */
  inScene<Result>(scene: Scene | undefined, compile: () => Result): Result {
    return this.at({ ...NOWHERE, scene }, new Scope(this.declarations.globals, scene?.id), compile);
  }

  /** Names are still looked for from the scene. A save at the prompt would not hold the locals, so they are over. */
  inNestedPrompt(scene: Scene, compile: () => void): void {
    const top = new Scope(this.declarations.globals, this.sceneId);
    const scope = this.locals.reduce(
      (outer, { name, type }) => outer.with(new LocalCell(name, type, false, true)),
      top,
    );
    this.at({ ...NOWHERE, scene }, scope, compile);
  }

  /** Compiles the steps of a routine, which see nothing of where they are called. */
  outsideScenes<Result>(scope: Scope, compile: () => Result): Result {
    return this.at(NOWHERE, scope, compile);
  }

  /** Records that what was compiled since that edge may finish without an exit. */
  finish(at: Span, firstEdge: number): void {
    const { scene, answer, guards } = this.place;
    if (answer && scene?.next) going(scene.next, this);
    else this.story.finishes.push({ scene, answer, guards, at, exits: this.story.edges.slice(firstEdge) });
  }

  error(code: AnyCode, at: Span, message: string, help: string, related?: Problem['related']): void {
    this.problems.error(fromPlugin(code), at, message, help, related);
  }

  warning(code: AnyCode, at: Span, message: string, help: string, related?: Problem['related']): void {
    this.problems.warning(fromPlugin(code), at, message, help, related);
  }

  suggest(name: string, known: Iterable<string>, advice: string): string {
    return this.problems.suggest(name, known, advice);
  }

  check(node: Node, schema: Schema, subject?: string): Node {
    return check(node, schema, this.problems, subject);
  }

  expression<Name extends ScalarType>(node: Node, type: Name): Evaluate<ScalarTypes[Name]> {
    return this.typed(node, types[type]).run as Evaluate<ScalarTypes[Name]>;
  }

  query<Name extends ScalarType>(node: Node, type: Name): Evaluate<ScalarTypes[Name]> | undefined {
    return node.kind === 'absent'
      ? undefined
      : (this.typed(node, types[type], { dice: false }).run as Evaluate<ScalarTypes[Name]>);
  }

  typed(node: Node, wanted?: Type, { dice = true, orFalse = false } = {}): Typed {
    const compiled = (orFalse ? compileOrFalse : compileExpression)(
      node,
      this.scope,
      wanted,
      dice && this.place.inSteps,
    );
    return { type: compiled.type, constant: compiled.constant, run: owned(compiled, node) };
  }

  text(node: Node, { role, note }: TextOptions = {}): Text {
    return node.kind === 'scalar' ? compileText(node, this.scope, role, { origin: this.place, note }) : NO_TEXT;
  }

  isName(name: string): boolean {
    return this.scope.get(name) !== undefined;
  }

  unmarked(node: Node): string {
    return unmarked(node, this.scope);
  }

  translatable(wording: string, node: Node): void {
    this.model.wordings.push({ wording, node });
  }

  file(node: Node, media: Media): string | undefined {
    const file = readFileName(node, media, this.model.dialects, this.problems);
    if (file) this.model.files.push(file);
    return file?.key;
  }

  target(node: Node, wanted?: Type): Target {
    return targetOf(node, this.scope, wanted, this.place.inSteps);
  }

  loop(node: Node, { dice = true } = {}): { local: Local; items: Evaluate<Value[]>; tree?: unknown } {
    const context = contextOf(node, this.scope, dice && this.place.inSteps);
    const loop = context?.read(
      (parser) => parser.loop(),
      ({ name, source }) => ({ ...compileSource(name, source, context), tree: source }),
    );
    if (!loop) return { local: this.local(/\w*/.exec(node.text)![0], types.unknown), items: () => [] };
    return { local: loop.local, items: owned(loop.list, node) as Evaluate<Value[]>, tree: loop.tree };
  }

  shownLoop(node: Node): { local: Local; items: Evaluate<Value[]> } {
    const { local, items, tree } = this.loop(node);
    const phrase = { node, tree, scope: this.scope, dialect: this.model.dialectOf(node.file), isStyled: false };
    return {
      local,
      items(play) {
        const original = items(play);
        return play.presenter?.sort(phrase, play) ?? original;
      },
    };
  }

  local(name: string, type: Type): Local {
    const local = new LocalCell(name, type);
    this.model.define({ is: 'local', id: name, type }, local);
    this.scope.body?.locals.push(local);
    return local;
  }

  withLocals<Result>(locals: readonly Local[], compile: () => Result): Result {
    return this.at(
      this.place,
      locals.reduce((scope, local) => scope.with(local), this.scope),
      compile,
    );
  }

  withEntry<Result>(entry: Entry, compile: () => Result): Result {
    const self = selfIn(this.scope, types.entry(entry.kind), entry);
    return this.withLocals(self ? [self] : [], compile);
  }

  steps(node: Node, guard?: string | Guard, answer?: Answer): Step {
    return this.branch(
      node,
      guard,
      this.at(this.inside({ guard, answer }, true), this.scope, () => compileSteps(node, this)),
    );
  }

  block(node: Node, options: BlockOptions = {}): Step {
    return this.at(this.inside(options, this.place.inSteps), this.scope, () => {
      const { scene } = this.place;
      const firstEdge = this.story.edges.length;
      // A block with a name, such as a trigger, is counted under that.
      const step = this.branch(node, node.key ? undefined : options.guard, compileBlock(node, this));
      if (options.returns && scene) return returning(step, scene);
      if (options.answer && !step.leaves) this.finish(node.head, firstEdge);
      return step;
    });
  }

  choice(node: Node, id: string, answer: Answer): Step {
    return this.at(this.inside({ answer }, false), this.scope, () => {
      const firstEdge = this.story.edges.length;
      const step = compileChoice(node, id, this);
      if (!step.leaves) this.finish(node.head, firstEdge);
      return step;
    });
  }

  when(condition: Node, step: Step): Step {
    if (condition.kind === 'absent') return step;
    const holds = this.expression(condition, 'boolean');
    const counted = this.branch(condition, branchesOn(condition.text)[0], step);
    return (play) => (holds(play) ? counted(play) : undefined);
  }

  exit(node: Node): Step {
    return compileExit(node, this);
  }

  again(at: Span): Exit {
    const exit = againExit(at, this);
    if (!exit) throw new Error('`again` was asked for outside a scene');
    return exit;
  }

  beforePrompt(step: Step): void {
    const { scene } = this.place;
    if (!scene) throw new Error('`beforePrompt` was called outside a scene');
    for (const way of [scene, scene.resume]) way.enter = sequence([way.enter ?? NOTHING, step]);
  }

  isWaiting(): Evaluate<boolean> {
    const { scene } = this.place;
    if (!scene) throw new Error('`isWaiting` was called outside a scene');
    return (play) => play.waiting.includes(scene.resume);
  }

  message(node: Node): Step {
    return this.messages.compile(node, this.scope) ?? NOTHING;
  }

  kind(name: string | Node): Kind | undefined {
    return typeof name === 'string' ? this.declarations.kinds.get(name) : this.declarations.kindNamed(name);
  }

  group(name: string | Node): Group | undefined {
    return typeof name === 'string' ? this.declarations.groups.get(name) : this.declarations.groupNamed(name);
  }

  entry({ id, byId }: Kind, node: Node): Entry | undefined {
    if (node.kind !== 'scalar') return undefined;
    const start = node.text.startsWith(`${id}.`) ? id.length + 1 : 0;
    return this.model.resolve(entryNamespace(id, byId), node, {
      name: node.text.slice(start),
      start,
      end: node.text.length,
    });
  }

  field(kind: Kind, name: string, at: Span): (play: Play, entry: Entry) => Value {
    const { code, index } = kind.fields.get(name)!;
    return code ? (play, entry) => code.read!(play, entry, at) : (_, entry) => entry.fields[index]!;
  }

  kindOf(plugin: string, kind: string, at: Node): Kind | undefined {
    if (this.vocabulary.kinds.get(kind)?.by.plugin.id === plugin) return this.kind(kind);
    const help = `Add \`${plugin}\` to the list of \`plugins\` in pack.yaml, as in \`plugins: [${plugin}]\`.`;
    if (at.usable) this.error('needs-plugin', at.head, `${quote(at.name)} needs the plugin \`${plugin}\`.`, help);
    return undefined;
  }

  variable<Name extends VariableName>(name: Name): Variable<VariableValue<Name>> {
    return variableOf(name, this.declarations);
  }

  entries<Name extends KindName>(kind: Name): Evaluate<EntryData<Name>[]> {
    return entriesOf(kind, this.declarations);
  }

  section<Data>(section: Section<Data>): Data {
    const provided = this.vocabulary.sections.get(section.key);
    if (!provided) throw new Error(`no plugin of this pack has the section "${section.key}"`);
    const { definition, by } = provided;
    if (!this.sections.has(definition)) {
      const node = this.check(this.sectionNode(definition.key), definition.schema);
      this.sections.set(
        definition,
        this.inScene(undefined, () => attempt(by, node.key, this.problems, () => definition.compile(node, this))),
      );
    }
    return this.sections.get(definition) as Data;
  }

  once<Data>(build: (compiler: Compiler) => Data): Data {
    if (!this.shared.has(build))
      this.shared.set(
        build,
        this.inScene(undefined, () => build(this)),
      );
    return this.shared.get(build) as Data;
  }

  site(site: Site, node?: Node): number {
    if (node) this.model.define(this.story.choiceOf(this.place.scene!, node), site);
    return this.story.addSite(site);
  }

  panel(panel: Panel): void {
    this.story.panels.push(panel);
  }

  /** Makes steps that run only sometimes a site, so that coverage counts them. */
  private branch(node: Node, guard: string | Guard | undefined, step: Step): Step {
    if (guard === undefined || !node.usable || (typeof guard === 'object' && guard.is === 'loop')) return step;
    const site = this.story.branchAt(node.head, typeof guard === 'string' ? guard : guard.label);
    return Object.assign((play: Play) => (play.visit(site), step(play)), step);
  }

  private inside({ guard, answer, returns }: BlockOptions, inSteps: boolean): Position {
    const { scene, guards } = this.place;
    return {
      scene,
      answer: answer ?? this.place.answer,
      guards:
        guard === undefined
          ? guards
          : [...guards, typeof guard === 'string' ? { is: 'condition', label: guard } : guard],
      inSteps,
      returns: returns ?? this.place.returns,
    };
  }

  private at<Result>(place: Position, scope: Scope, compile: () => Result): Result {
    const before = { place: this.place, scope: this.scope };
    this.place = place;
    this.scope = scope;
    try {
      return compile();
    } finally {
      this.place = before.place;
      this.scope = before.scope;
    }
  }
}
