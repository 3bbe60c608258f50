import type { Node } from '@turnwright/engine/base/node';
import { choicesOf, type Site } from '@turnwright/engine/model/flow';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Pack } from '@turnwright/engine/model/pack';
import { OverBudget } from '@turnwright/engine/runtime/meter';
import { TestBudget } from './budget';
import { compileTest } from '@turnwright/engine/test-section/compile';
import { answersIn, type Written } from '@turnwright/engine/test-section/model';
import { playThrough } from './playthrough';
import { writtenTests } from '@turnwright/engine/test-section/section';

/**
 * Records in the model which choices and entries the answers in the last pack's tests name. That depends on the prompt
 * at which each is given, so the tests are played, and loading does not do it.
 */
export function recordAnswers(pack: Pack): void {
  const { program } = pack;
  const { model } = program;
  const choices = choicesOf(program.sites);
  const byId = new Map<string, Site | undefined>();
  for (const site of choices.values()) {
    const id = site.id.split('/')[1]!;
    byId.set(id, byId.has(id) ? undefined : site);
  }
  const met = new Set<Written<string>>();
  const record = (answer: Written<string>, machine?: Machine): void => {
    met.add(answer);
    if (machine?.question && machine.question.type !== 'choice') return;
    const node = answer.at as Node;
    const [name = '', item] = node.text.split('.');
    // What is not at this prompt, or what a failing test never comes to, is known if only one choice has that id.
    const site = (machine && choices.get(`${machine.scene.id}/${name}`)) ?? byId.get(name);
    if (!site) return;
    model.lookUp(new Map([[name, site]]), node, { name, start: 0, end: name.length });
    const type = site.loop?.local.type;
    if (item && type?.is === 'entry')
      model.lookUp(type.kind.byId, node, { name: item, start: name.length + 1, end: node.text.length });
  };

  const budget = new TestBudget();
  for (const node of writtenTests(program).filter(({ file }) => file.folder === pack.packs.at(-1)!.folder)) {
    const problems = pack.program.model.problems.fresh();
    const test = compileTest(node, { program, problems, isSound: true });
    if (test?.method.is !== 'play') continue;
    const { steps } = test.method;
    const starts = test.deck?.events.map(({ scene }) => scene.id) ?? [test.scenario.start];
    const meter = budget.meter();
    try {
      for (const start of problems.errorCount > 0 ? [] : starts)
        playThrough({ pack, scenario: { ...test.scenario, start }, seed: test.seed, meter }, steps, node, record);
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    }
    for (const answer of steps.flatMap((step) => [...step.answers, ...answersIn(step)]))
      if (!met.has(answer)) record(answer);
  }
}
