import { suggesting, writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine, type Span } from '../base/span';
import { quote } from '../base/words';
import { seenFrom, shortest } from '../expression/scope';
import { Counters } from '../model/counters';
import type { Edge, Finish, Site } from '../model/flow';
import type { Panel } from '../model/program';
import { newScene, type Ending, type Result, type Scene } from '../model/scene';
import { NESTED_PROMPTS } from '../model/sections';
import type { Definition, Names, Namespace, SemanticModel } from '../model/semantics';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { Decks } from './decks';
import type { Declarations } from './declarations';
import { declareVariables } from './slots';

/** The help for an id that goes with another key. */
function otherExit(what: string, key: string, name: string, node: Node | undefined): Help {
  const over = node?.key && { file: node.file, start: node.key.start, end: node.end };
  const advice = writing(`It is ${what}: write`, `${key}: ${name}`, '.', over);
  return over ? advice : advice.line;
}

/** The scenes, decks and endings of a pack, and what the compiler learns of the ways between them. */
export class Story {
  readonly scenes = new Map<string, Scene>();
  private readonly branches = new Map<string, number>();
  /** The prompts of choices. No name leads to them. */
  readonly prompts = new Map<string, Scene>();
  readonly triggers = new Map<string, Site>();
  readonly counters = new Counters();
  readonly sceneNodes = new Map<Scene, Node>();
  readonly endings = new Map<string, Ending>();
  readonly decks: Decks;
  readonly sites: Site[] = [];
  readonly edges: Edge[] = [];
  readonly finishes: Finish[] = [];
  readonly panels: Panel[] = [];
  private readonly choices = new Map<Scene, Map<string, Definition>>();
  private readonly problems: Problems;
  private readonly model: SemanticModel;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly declarations: Declarations,
  ) {
    this.problems = declarations.problems;
    this.model = declarations.model;
    this.decks = new Decks(this.model);
  }

  addSite(site: Site): number {
    if (site.kind !== 'message') this.counters.addSite(site.id, this.sites.length);
    return this.sites.push(site) - 1;
  }

  /** What is compiled more than once, such as a meeting for each walk, is still one branch. */
  branchAt(at: Span, label: string): number {
    const key = `${at.start} ${at.file.path}`;
    if (!this.branches.has(key)) this.branches.set(key, this.sites.push({ kind: 'branch', id: `(${label})`, at }) - 1);
    return this.branches.get(key)!;
  }

  /** All that a game can be at, by id. */
  playable(): ReadonlyMap<string, Scene> {
    return this.prompts.size > 0 ? new Map([...this.scenes, ...this.prompts]) : this.scenes;
  }

  hasPrompt(scene: Scene): boolean {
    return [...this.vocabulary.prompts.keys()].some((key) => this.sceneNodes.get(scene)!.has(key));
  }

  /** Its own choices, and those inside them as `choice.inner`. */
  choicesOf(scene: Scene): Names<Definition> {
    const get = (name: string): Definition | undefined => {
      const dot = name.lastIndexOf('.');
      const owner = dot < 0 ? scene : this.prompts.get(`${scene.id}.${name.slice(0, dot)}`);
      return owner && this.choices.get(owner)?.get(name.slice(dot + 1));
    };
    return { get, keys: () => this.choices.get(scene)?.keys() ?? [] };
  }

  /** Declares a choice, unless that has been done. */
  choiceOf(scene: Scene, node: Node): Definition {
    const choices = this.choices.get(scene) ?? this.choices.set(scene, new Map()).get(scene)!;
    if (!choices.has(node.name)) {
      const owner = this.model.definitionOf(scene);
      const definition: Definition = { is: 'choice', id: `${scene.id}/${node.name}`, at: node.head, node, owner };
      choices.set(node.name, this.model.define(definition, definition));
      const byId = this.declarations.globals.choices;
      if (!byId.has(node.name) || node.has('for')) byId.set(node.name, definition);
    }
    return choices.get(node.name)!;
  }

  /** The same for the prompt of a choice. */
  promptOf(outer: Scene, choice: Node): Scene {
    const id = `${outer.id}.${choice.name}`;
    if (this.prompts.has(id)) return this.prompts.get(id)!;
    const scene = Object.assign(newScene(id, choice.head, -1), { outer });
    this.prompts.set(id, scene);
    this.model.define(this.choiceOf(outer, choice), scene);
    const twin = this.scenes.get(id);
    if (twin) {
      const message = `The prompt of this choice goes by ${quote(id)}, which is already a scene at ${fileAndLine(twin.at)}.`;
      this.problems.error('duplicate-id', choice.head, message, 'Give the choice or the scene another id.', [
        { at: twin.at, message: 'the scene is here' },
      ]);
    }
    this.declareChoices(scene, choice);
    return scene;
  }

  declareScenes(section: Node, kind: 'scene' | 'event' | 'hook', owner?: Definition): void {
    for (const written of section.values()) {
      const id = owner ? `${owner.id}.${written.name}` : written.name;
      const at = written.head;
      const first = this.scenes.get(id);
      if (first) {
        const message = `${quote(id)} is defined twice: it is already a scene at ${fileAndLine(first.at)}.`;
        this.problems.error(
          'duplicate-id',
          at,
          message,
          'Give one of them another id: scenes, events and hooks share their ids.',
          [{ at: first.at, message: 'first defined here' }],
        );
        continue;
      }
      const node = check(written, this.vocabulary[kind], this.problems);
      const scene = newScene(id, at, this.addSite({ kind: kind === 'hook' ? 'scene' : kind, id, at }));
      scene.resume = newScene(id, at, -1);
      this.scenes.set(id, scene);
      this.sceneNodes.set(scene, node);
      const definition = this.model.define({ is: kind, id, at, node, owner }, scene);
      if (kind === 'event') this.decks.declare(scene, node);
      if (node.has('variables')) declareVariables(node.get('variables'), definition, this.declarations);
      if (node.has('scenes')) this.declareScenes(node.get('scenes'), 'scene', definition);
      this.declareChoices(scene, node);
    }
  }

  declareEndings(section: Node): void {
    for (const node of section.values()) {
      const result = (node.get('result').string ?? 'neutral') as Result;
      this.endings.set(node.name, {
        id: node.name,
        index: this.endings.size,
        at: node.head,
        result,
        text: undefined,
        when: undefined,
        score: undefined,
      });
      this.model.define({ is: 'ending', id: node.name, at: node.head, node }, this.endings.get(node.name)!);
    }
  }

  /** The scene that a node names, looked for from the inside out. */
  sceneNamed(node: Node, from: string): Scene | undefined {
    return this.model.resolve(this.sceneNamespace(from, node), node);
  }

  /** `node` is given where the name is all of it, and so could go with another key. */
  sceneNamespace(from: string, node?: Node): Namespace<Scene> {
    return {
      names: seenFrom(from, this.scenes),
      code: 'unknown-scene',
      lack: 'There is no scene called',
      advice: 'Add it under `scenes`.',
      hint: (name) => this.adviceOnScene(name, node, from),
    };
  }

  endingNamed(node: Node): Ending | undefined {
    return this.model.resolve(
      {
        names: this.endings,
        code: 'unknown-ending',
        lack: 'There is no ending called',
        advice: 'Add it under `endings`.',
        hint: (name) => (this.scenes.has(name) ? otherExit('a scene', 'goto', name, node) : undefined),
      },
      node,
    );
  }

  private declareChoices(scene: Scene, node: Node): void {
    for (const choice of node.pairs.get('choices')?.values() ?? []) {
      this.choiceOf(scene, choice);
      if (NESTED_PROMPTS.some((key) => choice.has(key))) this.promptOf(scene, choice);
    }
  }

  private adviceOnScene(name: string, node: Node | undefined, from: string): Help | undefined {
    if (this.endings.has(name)) return otherExit('an ending', 'end', name, node);
    if (this.decks.all.has(name)) return otherExit('a deck', 'draw', name, node);
    if (name.includes(',')) return writing('Put brackets round a list of scenes:', `[${name}]`);
    if (seenFrom(from, this.prompts).get(name))
      return `It is the prompt of a choice. From inside it, write ${quote(`again: ${name}`)}; from elsewhere, make it a scene.`;
    return this.adviceOnNestedScene(name, from);
  }

  adviceOnNestedScene(name: string, from: string): Help | undefined {
    if (this.problems.errorCount > 200) return 'Add it under `scenes`.';
    const ids = [...this.scenes.keys()].map((id) => shortest(from, id));
    const inside = ids.find((id) => id.endsWith(`.${name}`));
    return inside && !this.problems.nearest(name, ids)
      ? suggesting(inside, 'Outside its parent, a scene goes by its full id.')
      : undefined;
  }
}
