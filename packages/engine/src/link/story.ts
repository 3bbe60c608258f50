import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine } from '../base/span';
import { quote } from '../base/words';
import { seenFrom, shortest } from '../expression/scope';
import type { Edge, Finish, Site } from '../model/flow';
import type { Panel } from '../model/program';
import { newScene, type Ending, type Result, type Scene } from '../model/scene';
import type { Definition, SemanticModel } from '../model/semantics';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { Decks } from './decks';
import type { Declarations } from './declarations';
import { declareVariables } from './slots';

/** The scenes, decks and endings of a pack, and what the compiler learns of the ways between them. */
export class Story {
  readonly scenes = new Map<string, Scene>();
  readonly sceneNodes = new Map<Scene, Node>();
  readonly endings = new Map<string, Ending>();
  readonly decks: Decks;
  readonly sites: Site[] = [];
  readonly edges: Edge[] = [];
  readonly finishes: Finish[] = [];
  readonly panels: Panel[] = [];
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
    return this.sites.push(site) - 1;
  }

  declareScenes(section: Node, kind: 'scene' | 'event', owner?: Definition): void {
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
          'Give one of them another id: events and scenes share their ids.',
          [{ at: first.at, message: 'first defined here' }],
        );
        continue;
      }
      const node = check(written, this.vocabulary[kind], this.problems);
      const scene = newScene(id, at, this.addSite({ kind, id, at }));
      scene.resume = newScene(id, at, -1);
      this.scenes.set(id, scene);
      this.sceneNodes.set(scene, node);
      const definition = this.model.define({ is: kind, id, at, node, owner }, scene);
      if (kind === 'event') this.decks.declare(scene, node);
      if (node.has('variables')) declareVariables(node.get('variables'), definition, this.declarations);
      if (node.has('scenes')) this.declareScenes(node.get('scenes'), 'scene', definition);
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
    return this.model.resolve(
      {
        names: seenFrom(from, this.scenes),
        code: 'unknown-scene',
        lack: 'There is no scene called',
        advice: 'Add it under `scenes`.',
        hint: (name) => this.adviceOnScene(name, from),
      },
      node,
    );
  }

  endingNamed(node: Node): Ending | undefined {
    return this.model.resolve(
      {
        names: this.endings,
        code: 'unknown-ending',
        lack: 'There is no ending called',
        advice: 'Add it under `endings`.',
        hint: (name) => (this.scenes.has(name) ? `It is a scene: write ${quote(`goto: ${name}`)}.` : undefined),
      },
      node,
    );
  }

  private adviceOnScene(name: string, from: string): string | undefined {
    if (this.endings.has(name)) return `It is an ending: write ${quote(`end: ${name}`)}.`;
    if (this.decks.all.has(name)) return `It is a deck: write ${quote(`draw: ${name}`)}.`;
    if (name.includes(',')) return `Put brackets round a list of scenes: ${quote(`[${name}]`)}.`;
    if (this.problems.errorCount > 200) return 'Add it under `scenes`.';
    const ids = [...this.scenes.keys()].map((id) => shortest(from, id));
    const inside = ids.find((id) => id.endsWith(`.${name}`));
    return inside && !this.problems.nearest(name, ids)
      ? `Did you mean ${quote(inside)}? Outside its parent, a scene goes by its full id.`
      : undefined;
  }
}
