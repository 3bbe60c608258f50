import { dealings, type Deck, type Edge, type Origin } from '@turnwright/engine/model/flow';
import { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Ending, Scene } from '@turnwright/engine/model/scene';
import { prepare } from '@turnwright/engine/runtime/setup';
import { oneLine, type Arrow, type Box, type Chart, type Frame, type Shape, type Way } from './chart';
import { labelOf, oddsOf, writtenScene } from './labels';
import { MOST_NEXT, nextInWaiting } from './waiting';

/** The note that stands for a scene which the chart cannot name. */
export const WAITING = 'whatever is waiting';

/** The whole pack or, with a `start`, what that scene can lead to. */
export function chartOf(program: Program, start: string | undefined): Chart {
  const first = start === undefined ? program.start : sceneToStartAt(program, start);
  const shown = start === undefined ? everything(program) : ledToBy(first, program);
  const chart = new ChartBuilder(program, shown);
  chart.connect(chart.note('start'), chart.scene(first), '', { notes: [], isUncertain: false });
  chart.addExits();
  const hasPrompt = [...shown].some((scene) => scene?.prompt);
  for (const ending of hasPrompt ? program.watched : []) {
    const when = program.content.get('endings')?.get(ending.id).get('when').text;
    const way = { notes: [`if ${when}`], isUncertain: true };
    chart.connect(chart.note('before any prompt'), chart.ending(ending), `[if ${when}]`, way);
  }
  if (start === undefined) for (const ending of program.endings.values()) chart.ending(ending);
  return { root: chart.root, arrows: [...chart.arrows.values()] };
}

function sceneToStartAt(program: Program, start: string): Scene {
  const machine = Machine.seeded(program, 0);
  prepare(program, { start })(machine);
  return machine.scene;
}

/** Undefined stands for content that a plugin runs outside any scene. */
type Shown = Set<Scene | undefined>;

const everything = (program: Program): Shown => new Set([...program.scenes.values(), undefined]);

function ledToBy(start: Scene, program: Program): Shown {
  const exits = new Map<Scene | undefined, Edge[]>();
  for (const edge of [...program.edges, ...dealings(program.decks)])
    (exits.get(edge.scene) ?? exits.set(edge.scene, []).get(edge.scene)!).push(edge);
  const shown: Shown = new Set([start]);
  for (const scene of shown) {
    for (const edge of exits.get(scene) ?? []) for (const next of edge.scenes) shown.add(next);
    const written = scene?.prompt && writtenScene(program, scene);
    if (written && (program.triggers.size > 0 || (!written.has('choices') && !written.has('ask'))))
      shown.add(undefined);
  }
  return shown;
}

class ChartBuilder {
  readonly root: Frame = { name: '', label: '', boxes: [], frames: [] };
  readonly arrows = new Map<string, Arrow>();
  private readonly boxes = new Map<string, Box>();
  private readonly frames = new Map<string, Frame>([['', this.root]]);
  private readonly names = new Set<string>();
  private readonly entered = new Set<Box>();

  constructor(
    private readonly program: Program,
    private readonly shown: Shown,
  ) {
    const scenes = [...program.scenes.values()].filter((scene) => shown.has(scene));
    for (const { id } of scenes) this.frame(parentOf(id));
    for (const scene of scenes) this.scene(scene);
  }

  scene({ id, prompt }: Scene): Box {
    return this.box('scene', id, prompt ? 'prompt' : 'scene', id, this.frames.get(id) ?? this.frame(parentOf(id)));
  }

  ending({ id, result }: Ending): Box {
    return this.box('ending', id, result, `${id} (${result})`);
  }

  note(text: string): Box {
    return this.box('note', text, 'note', text);
  }

  connect(from: Box, to: Box, label: string, way: Way): void {
    const key = `${from.name} ${to.name}`;
    const arrow = this.arrows.get(key) ?? { from, to, ways: [], labels: new Set(), dashed: true };
    this.arrows.set(key, arrow);
    this.entered.add(to);
    arrow.ways.push(way);
    arrow.dashed &&= way.isUncertain;
    if (oneLine(label)) arrow.labels.add(oneLine(label));
  }

  addExits(): void {
    const edges = this.program.edges.filter(({ scene }) => this.shown.has(scene));
    /** The scenes and answers that have had an exit which is taken only sometimes. */
    const branching = new Set<string>();
    for (const edge of edges) {
      const { kind, scenes, guards, scene, answer, clear } = edge;
      if (kind === 'hook') {
        this.follow(edge, this.target(edge), ['hook'], false);
        continue;
      }
      const block = `${scene?.id}/${answer?.id ?? ''}`;
      const isRest = scene !== undefined && guards.length === 0 && branching.has(block);
      if (guards.length > 0) branching.add(block);
      const later = kind === 'goto' ? scenes.slice(1).map(({ id }) => id) : [];
      const notes = [isRest && 'otherwise', later.length > 0 && `then ${later.join(', ')}`, clear && 'clear'];
      this.follow(
        edge,
        this.target(edge),
        notes.filter((note) => note !== false),
        isRest,
      );
    }

    const waiting = nextInWaiting([...edges, ...dealings(this.program.decks)]);
    for (const finish of this.program.finishes.filter(({ scene }) => scene && this.shown.has(scene))) {
      const next = [...(waiting.get(finish.scene!) ?? [])];
      const isNamed = next.length > 0 && next.length <= MOST_NEXT;
      const isRest = finish.exits.length > 0;
      const note = finish.isDone ? 'done' : 'next';
      for (const box of isNamed ? next.map((scene) => this.scene(scene)) : [this.note(WAITING)])
        this.follow(finish, box, isRest ? ['otherwise', note] : [note], isRest || next.length > 1);
    }
    for (const edge of edges.filter(({ kind }) => kind === 'goto')) {
      for (const box of edge.scenes.map((scene) => this.scene(scene)))
        if (!this.entered.has(box)) this.follow(edge, box, ['later'], true);
    }
  }

  private follow(origin: Origin, to: Box, notes: string[], isUncertain: boolean): void {
    const from = origin.scene ? this.scene(origin.scene) : this.note('any scene');
    const { answer, guards } = origin;
    this.connect(from, to, labelOf(origin, this.program, notes), {
      answer,
      notes: [...guards.map(({ label }) => label), ...notes],
      isUncertain: isUncertain || guards.length > 0,
    });
  }

  private target({ ending, deck, scenes, scene }: Edge): Box {
    if (ending) return this.ending(ending);
    return deck ? this.deck(deck) : this.scene(scenes[0] ?? scene!);
  }

  private deck(deck: Deck): Box {
    const isNew = !this.boxes.has(`deck ${deck.id}`);
    const box = this.box('deck', deck.id, 'deck', `draw ${deck.id}`);
    if (isNew)
      oddsOf(deck).forEach((odds, index) =>
        this.connect(box, this.scene(deck.events[index]!.scene), odds, { notes: [odds], isUncertain: true }),
      );
    return box;
  }

  private box(prefix: string, id: string, shape: Shape, label: string, frame = this.root): Box {
    const key = `${prefix} ${id}`;
    let box = this.boxes.get(key);
    if (!box) {
      this.boxes.set(key, (box = { key, name: this.name(prefix, id), label, shape }));
      frame.boxes.push(box);
    }
    return box;
  }

  private frame(id: string): Frame {
    let frame = this.frames.get(id);
    if (!frame) {
      this.frames.set(id, (frame = { name: this.name('cluster', id), label: id, boxes: [], frames: [] }));
      this.frame(parentOf(id)).frames.push(frame);
    }
    return frame;
  }

  /** `a.b` and `a_b` must not become one box. */
  private name(prefix: string, id: string): string {
    let name = `${prefix}_${id.replace(/\W/g, '_')}`;
    while (this.names.has(name)) name += '_';
    this.names.add(name);
    return name;
  }
}

const parentOf = (id: string): string => id.slice(0, Math.max(0, id.lastIndexOf('.')));
