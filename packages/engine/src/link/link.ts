import { Node } from '../base/node';
import type { Dialect } from '../model/language';
import type { Program } from '../model/program';
import { coreSections } from '../model/sections';
import type { SemanticModel } from '../model/semantics';
import { isBuiltIn, type Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { compileBounds } from './bounds';
import { PackCompiler } from './compiler';
import { conditionsOver } from './conditions';
import { Declarations } from './declarations';
import { compileEnding } from './endings';
import { Formulas } from './formulas';
import { declareFunctions } from './functions';
import { attempt, guardedPicture, guardedStaging, guardedState } from './guard';
import { attachHooks } from './hooks';
import { declareGroups, declareKinds } from './kinds';
import type { LinkChecks } from './link-checks';
import { compileLiveFields } from './live-fields';
import { Messages } from './messages';
import { readRenames } from './renames';
import { compileScene } from './scenes';
import { declareVariables } from './slots';
import { Story } from './story';
import { attachTriggers } from './triggers';

export interface Linkable {
  sections: ReadonlyMap<string, Node>;
  renamed: readonly Node[];
  start: Node;
  dialects: ReadonlyMap<string, Dialect>;
}

/** Checks joined content and compiles it. Everything is declared before anything is compiled, so order never matters. */
export function link(
  content: Linkable,
  vocabulary: Vocabulary,
  model: SemanticModel,
  checks?: LinkChecks,
): Program | undefined {
  const { problems } = model;
  model.dialects = content.dialects;
  const absent = new Node('absent', content.start.file, 0, 0);
  const written = (key: string): Node => content.sections.get(key) ?? absent;
  const declarations = new Declarations(model);
  const section = (key: keyof typeof coreSections): Node => check(written(key), coreSections[key], problems);

  declarations.globals.mayKeepText = !vocabulary.plugins.every(isBuiltIn);
  declareKinds(written, section('kinds'), vocabulary, declarations);
  declareVariables(section('variables'), undefined, declarations);
  declareGroups(section('groups'), declarations);
  const formulas = new Formulas(section('formulas'), declarations);
  const story = new Story(vocabulary, declarations);
  story.declareScenes(section('scenes'), 'scene');
  story.declareScenes(section('events'), 'event');
  story.declareScenes(section('hooks'), 'hook');
  story.decks.sort();
  const endings = section('endings');
  story.declareEndings(endings);
  const messages = new Messages(section('messages'), story, model);

  const compiler = new PackCompiler(vocabulary, declarations, story, messages, written, checks);
  declareFunctions(compiler);
  formulas.declareFunctions(vocabulary);
  compiler.routines.declare(section('routines'));
  formulas.compile();
  compileLiveFields(declarations);
  compileBounds(declarations);
  compiler.routines.compile();
  checks?.findCircles(declarations);
  for (const [scene, node] of story.sceneNodes) {
    compiler.inScene(scene, () => {
      if (story.sites[scene.site]!.kind === 'event') story.decks.compile(scene, node, compiler);
      compileScene(scene, node, compiler);
    });
  }
  story.decks.sort();
  attachTriggers(section('triggers'), compiler);
  attachHooks(compiler);
  for (const ending of story.endings.values()) compileEnding(ending, endings.get(ending.id), compiler);
  for (const { definition } of vocabulary.sections.values()) compiler.section(definition);
  const pictures = vocabulary.plugins.flatMap(
    (by) =>
      attempt(by, undefined, problems, () => by.plugin.picture && guardedPicture(by, by.plugin.picture(compiler))) ??
      [],
  );
  for (const by of vocabulary.plugins)
    for (const run of by.plugin.checks ?? []) attempt(by, undefined, problems, () => run(compiler));
  const usesInPlay = model.uses.slice();
  const renames = readRenames(content.renamed, declarations, story);
  const start = story.sceneNamed(content.start, '');

  // Whatever had an error may have been the one use.
  if (problems.errorCount === 0) checks?.warnOfUnused(declarations, usesInPlay, messages);
  if (!start) return undefined;
  const kinds = [...declarations.kinds.values()];
  return {
    start,
    startNode: content.start,
    scenes: story.playable(),
    triggers: story.triggers,
    decks: story.decks.all,
    pools: messages.pools,
    endings: story.endings,
    watched: [...story.endings.values()].filter((ending) => ending.when),
    variables: declarations.variables,
    kinds,
    groups: [...declarations.groups.values()],
    states: vocabulary.plugins.flatMap((by) => (by.plugin.state ? guardedState(by, by.plugin.state) : [])),
    startValues: [...declarations.variables.values()].map((slot) => slot.start),
    startEntryState: kinds.map((kind) => kind.entries.flatMap((entry) => entry.start)),
    renames,
    counters: story.counters,
    countReadings: declarations.globals.countReadings,
    sites: story.sites,
    edges: story.edges,
    finishes: story.finishes,
    panels: story.panels.filter(({ places }) => places.some((place) => place !== 'title')),
    titlePanels: story.panels.filter(({ places }) => places.includes('title')),
    staging: vocabulary.plugins.flatMap((by) => (by.plugin.staging ? guardedStaging(by, by.plugin.staging) : []))[0],
    steps: compiler.knownSteps,
    pictures,
    sections: compiler.sections,
    content: content.sections,
    model,
    compileCondition: conditionsOver(declarations.globals),
  };
}
