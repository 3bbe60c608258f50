import type { Node } from '../../base/node';
import { printNumber } from '../../base/numbers';
import type { Compiler, Local } from '../../model/compiler';
import type { Loop } from '../../model/flow';
import type { Play } from '../../model/machine';
import { copiesIn, itemNamer, markOf, marksOnTaking, type Copy } from '../../model/marks';
import { definePrompt } from '../../model/plugin';
import type { RichText } from '../../model/rich-text';
import type { Evaluate, Exit, Option, Step, Text } from '../../model/scene';
import { promptKeys } from '../../model/sections';
import { Entry, type Value } from '../../model/values';
import { schema } from '../../schema/schema';
import { withVaryingText } from '../../schema/varying';
import { askPrompt } from './ask';

const CHOICES = {
  description: 'What the player may pick from.',
  examples: [{ leave: { label: 'Leave', goto: 'hall' } }],
};

const choiceSchema = withVaryingText(
  schema.block(
    {
      label: schema.text('What the player reads.', 'Open the door'),
      for: schema.expression('Makes one choice for each item of a list.', 'item in bag'),
      when: schema.expression('While this is false, the choice is hidden.', 'gold > 0'),
      enabled: schema.expression('While this is false, the choice is shown but refused.', 'gold >= 10'),
      reason: schema.text('Shown beside the choice while it is not enabled.', 'You need 10 coins.'),
      once: schema.boolean('Hides the choice after it has been taken.', true),
      ...promptKeys([{ key: 'choices', schema: CHOICES }, askPrompt]),
    },
    ['label'],
  ),
);

interface Choice {
  node: Node;
  site: number;
  /** With `once`, its mark; with `for` too, what the marks of its items start with. */
  once: Copy | undefined;
  loop: Loop | undefined;
  when: Evaluate<boolean> | undefined;
  enabled: Evaluate<boolean> | undefined;
  label: Text;
  reason: Text | undefined;
  run: Step;
}

/** A choice on offer; for one with `for`, together with its item. */
class Offer implements Option {
  readonly at: Option['at'];

  constructor(
    private readonly choice: Choice,
    readonly id: string,
    readonly enabled: boolean,
    readonly item: Value,
    private readonly once?: Copy,
  ) {
    this.at = choice.node.key;
  }

  label(play: Play): RichText {
    return this.bound().label.present(play);
  }

  reason(play: Play): RichText | undefined {
    return this.bound().reason?.present(play);
  }

  take(play: Play): Exit | undefined | void {
    const { site, run } = this.bound();
    play.pass(site);
    if (this.once) play.mark(marksOnTaking(this.once));
    return run(play);
  }

  private bound(): Choice {
    const { choice } = this;
    if (choice.loop) choice.loop.local.value = this.item;
    return choice;
  }
}

function compileChoice(node: Node, compiler: Compiler): Choice {
  const loop: (Loop & { local: Local }) | undefined = node.has('for') ? compiler.loop(node.get('for')) : undefined;
  const once = node.get('once').boolean ?? false;
  const id = `${compiler.promptId}/${node.name}`;
  if (once && loop?.local.type.is === 'member') loop.local.type.group.isMarked = true;
  const answer = {
    id: node.name,
    label: compiler.unmarked(node.get('label')),
    conditional: once || node.has('for') || node.has('when') || node.has('enabled'),
  };
  const choice = compiler.withLocals(loop ? [loop.local] : [], () => ({
    node,
    site: compiler.site({ kind: 'choice', id, at: node.head, loop }, node),
    once: once ? { item: id, number: 1, total: 1 } : undefined,
    loop,
    when: compiler.query(node.get('when'), 'boolean'),
    enabled: compiler.query(node.get('enabled'), 'boolean'),
    label: compiler.text(node.get('label')),
    reason: node.has('reason') ? compiler.text(node.get('reason')) : undefined,
    run: compiler.choice(node, id, answer),
  }));
  if (loop) loop.run = choice.run;
  return choice;
}

function offer(
  choice: Choice,
  id: string,
  item: Value,
  once: Copy | undefined,
  machine: Play,
  options: Option[],
): void {
  if (once && machine.marks.has(markOf(once))) return;
  if (choice.when && !choice.when(machine)) return;
  const enabled = !choice.enabled || choice.enabled(machine);
  choice.label.check?.(machine);
  if (!enabled) choice.reason?.check?.(machine);
  options.push(new Offer(choice, id, enabled, item, once));
}

function idOfItem(item: Value, index: number): string {
  return item instanceof Entry ? item.id : printNumber(typeof item === 'number' ? item : index + 1);
}

function offerEach(choice: Choice, { local, items }: Loop, play: Play, options: Option[]): void {
  const list = items(play);
  const { once, node } = choice;
  const nameOf = once && itemNamer(local.type, play);
  const copies =
    nameOf &&
    copiesIn(
      list.map((item) => once.item + nameOf(item)),
      play.marks,
    );
  // A save of the first release may still name an item by its place.
  const hasPlaces = once && local.type.is !== 'entry' && local.type.is !== 'number';
  list.forEach((item, index) => {
    if (hasPlaces && play.marks.has(`${once.item}.${index + 1}`)) return;
    local.value = item;
    offer(choice, `${node.name}.${idOfItem(item, index)}`, item, copies?.[index], play, options);
  });
}

export const choicesPrompt = definePrompt({
  key: 'choices',
  schema: schema.byId(CHOICES.description, CHOICES.examples[0]!, choiceSchema, {
    minProperties: 1,
  }),
  compile(node, compiler) {
    const choices = node.values().map((each) => compileChoice(each, compiler));
    if (choices.every(({ once, loop, when, enabled, label }) => !(once ?? loop ?? when ?? enabled ?? label.check))) {
      const question = {
        type: 'choice',
        options: choices.map((choice) => new Offer(choice, choice.node.name, true, 0)),
      };
      return () => question;
    }
    return (play) => {
      const options: Option[] = [];
      for (const choice of choices) {
        if (choice.loop) offerEach(choice, choice.loop, play, options);
        else offer(choice, choice.node.name, 0, choice.once, play, options);
      }
      return { type: 'choice', options };
    };
  },
});
