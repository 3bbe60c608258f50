import type { Node } from '../base/node';
import { Body } from '../expression/body';
import type { Edge, Guard } from '../model/flow';
import { isDone, type Exit, type Step } from '../model/scene';
import type { Type } from '../model/types';
import type { PackCompiler } from './compiler';
import { measuring } from './formulas';
import { scopeOf, type Parameter } from './parameters';
import { NOTHING } from './steps';

/** What a step can call: one routine, or a field, which has one for each entry. */
export interface Callee {
  /** Its own exits, with the guards inside it. */
  readonly exits: readonly Edge[];
  /** Those that it calls, with the guards on the way. */
  readonly callees: readonly { callee: Callee; guards: readonly Guard[] }[];
  /** Whether it always takes an exit that leaves the caller's scene. */
  readonly leaves: boolean;
  /** Whether it can take one. Within a circle of calls this may not be known yet. */
  readonly mayLeave: boolean;
  /** Whether it is known to have no steps. */
  readonly isEmpty: boolean;
  build(): void;
}

/** Gathers the words of all that is written under a node, and gives how deep that is. */
function survey(node: Node, words: Set<string>): number {
  if (node.text.includes('(')) for (const word of node.text.split(/\W+/)) words.add(word);
  return [...node.items, ...node.pairs.values()].reduce((most, part) => Math.max(most, 1 + survey(part, words)), 0);
}

/** Steps that are compiled once, outside any scene. Their exits become those of each caller. */
export class Routine implements Callee {
  readonly body: Body<Exit | undefined>;
  readonly exits: Edge[] = [];
  readonly callees: { callee: Callee; guards: readonly Guard[] }[] = [];
  /** Among them are the names of all that it calls. */
  readonly words = new Set<string>();
  isEmpty = false;
  leaves = false;
  mayLeave = false;
  /** The first guard of all that is in it, which tells its exits from any that a plugin compiles meanwhile. */
  private readonly mark: Guard = { is: 'condition', label: '' };
  private firstEdge: number | undefined;
  private firstFinish = 0;

  constructor(
    name: string,
    /** A block, or for a field a list of steps. */
    private readonly node: Node,
    private readonly parameters: readonly Parameter[],
    private readonly compiler: PackCompiler,
    private readonly self?: Type,
  ) {
    this.body = new Body('routine', name, compiler.declarations.stack);
    this.body.height = 2 + survey(node, this.words);
  }

  /** While it is compiled: whether the step that comes next is run each time. */
  get isCertain(): boolean {
    const { story, place } = this.compiler;
    const isQuiet = story.edges.length === this.firstEdge && story.finishes.length === this.firstFinish;
    return isQuiet && !this.mayLeave && place.guards.length === 1;
  }

  /** While it is compiled: notes a call at the place where the compiler stands. */
  calls(callee: Callee): void {
    this.callees.push({ callee, guards: this.compiler.place.guards.slice(1) });
    this.mayLeave ||= callee.mayLeave;
  }

  build(): void {
    if (this.firstEdge !== undefined) return;
    const { body, node, compiler, mark } = this;
    const { declarations, story } = compiler;
    [this.firstEdge, this.firstFinish] = [story.edges.length, story.finishes.length];
    const scope = scopeOf(body, this.parameters, declarations, this.self);
    const compile = (): Step => (this.self ? compiler.steps(node, mark) : compiler.block(node, { guard: mark }));
    const step = measuring(body, declarations.globals, () => compiler.outsideScenes(scope, compile));

    const takeOwn = <Item extends { guards: readonly Guard[] }>(list: Item[], from: number): Item[] =>
      list.splice(from).filter((item) => item.guards[0] === mark || !list.push(item));
    for (const edge of takeOwn(story.edges, this.firstEdge)) this.exits.push({ ...edge, guards: edge.guards.slice(1) });
    const returns = takeOwn(story.finishes, this.firstFinish).length > 0;
    this.isEmpty = step === NOTHING;
    this.leaves = Boolean(step.leaves) && !returns;
    this.mayLeave ||= this.exits.length > 0;
    body.run = (play) => {
      const exit = step(play);
      return !exit || isDone(exit) ? undefined : exit;
    };
  }
}

/** More ways to one routine than this tell a story map nothing new, and there may be billions. */
const MOST_WAYS = 4;
const MOST_GUARDS = 20;
const MOST_TOLD_APART = 100;

/** Every exit that a call can come to, with the guards on the way to it. */
export function exitsOf(first: Callee): Edge[] {
  const ways = new Map<Callee, Set<string>>();
  const queue = [{ callee: first, guards: [] as readonly Guard[], via: undefined as Callee | undefined }];
  const exits: Edge[] = [];
  for (const { callee, guards, via } of queue) {
    callee.build();
    for (const exit of callee.exits) exits.push({ ...exit, guards: [...guards, ...exit.guards] });
    for (const next of callee.callees) {
      const known = ways.get(next.callee) ?? ways.set(next.callee, new Set()).get(next.callee)!;
      const all = [...guards, ...next.guards].slice(0, MOST_GUARDS);
      const key = all.map(({ label }) => label).join('\n');
      if (next.callee === first || next.callee === via || known.has(key) || known.size >= MOST_WAYS) continue;
      known.add(key);
      queue.push({ callee: next.callee, guards: all, via: callee });
    }
  }
  return exits.length > MOST_TOLD_APART ? withFewWaysToEach(exits) : exits;
}

/** Every caller gets a copy of each exit, and a thousand cards may all lead to one fight. */
function withFewWaysToEach(exits: readonly Edge[]): Edge[] {
  const ways = new Map<string, number>();
  return exits.filter(({ kind, scenes, deck, ending, clear }) => {
    const key = [kind, deck?.id, ending?.id, clear, ...scenes.map(({ id }) => id)].join(' ');
    return ways.set(key, (ways.get(key) ?? 0) + 1).get(key)! <= MOST_WAYS;
  });
}
