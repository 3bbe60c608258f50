import { Fault } from '../base/fault';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Play } from '../model/machine';
import { describeType, itemType, types } from '../model/types';
import type { Value } from '../model/values';
import { hasOneForm, indexIn, type Compiled, type Run } from './compiled';
import { wholeNumber } from './operators';
import type { Callable } from './scope';
import { checked } from './signature';

// Functions that give the items of a list in another order, or some of them.

const anyList = types.list(types.unknown);

/** A new list of the same type, at a cost of one unit of work for each item that it had. */
function rearranged(list: Compiled, at: Span, arrange: (items: Value[], play: Play) => Value[]): Compiled {
  const run = list.run as Run<Value[]>;
  return {
    type: list.type,
    fresh: true,
    run: (play) => {
      const items = run(play);
      play.spend(items.length, at);
      return arrange(items, play);
    },
  };
}

/** For the solver, which plays every way that the dice can fall: equal items are one outcome, as likely as all of them. */
function dealDistinct(items: Value[], wanted: number, play: Play): Value[] {
  const copies = new Map<Value, number>();
  for (const item of items) copies.set(item, (copies.get(item) ?? 0) + 1);
  const [kinds, counts] = [[...copies.keys()], [...copies.values()]];
  const dealt: Value[] = [];
  while (dealt.length < wanted) {
    const isEven = counts.every((count) => count === counts[0]);
    const index = isEven ? play.dice.int(kinds.length) : play.dice.weighted(counts);
    dealt.push(kinds[index]!);
    play.work -= kinds.length >> 3;
    if (--counts[index]! === 0) for (const list of [kinds, counts]) list.splice(index, 1);
  }
  return dealt;
}

/** The first items of a random order. Recordings rely on these draws; dice that always give their lowest keep the order. */
function deal(items: Value[], count: number, play: Play): Value[] {
  const wanted = Math.min(count, items.length);
  if (play.dice.weightedOnce) return dealDistinct(items, wanted, play);
  const order = items.slice();
  for (let index = 0; index < wanted; index++) {
    const other = index + play.dice.int(order.length - index);
    [order[index], order[other]] = [order[other]!, order[index]!];
  }
  order.length = wanted;
  return order;
}

const shuffle = checked({ example: 'shuffle(deck)', parameters: [anyList], dice: true }, ([list], context, call) => ({
  ...rearranged(list!, context.span(call), (items, play) => deal(items, Infinity, play)),
  unshuffled: list,
}));

const part = (name: 'take' | 'drop'): Callable =>
  checked({ example: `${name}(deck, 5)`, parameters: [anyList, types.number] }, ([list, amount], context, call) => {
    const at = context.span(call);
    const count = (play: Play): number => Math.max(0, wholeNumber(amount!.run(play) as number, at, `\`${name}\``));
    // Only the cards that are dealt need dice, which lets the solver count the hands from a whole deck.
    if (name === 'take' && list!.unshuffled)
      return rearranged(list!.unshuffled, at, (items, play) => deal(items, count(play), play));
    const run = list!.run as Run<Value[]>;
    return {
      type: list!.type,
      fresh: true,
      run: (play) => {
        const items = name === 'take' ? run(play).slice(0, count(play)) : run(play).slice(count(play));
        play.spend(items.length, at);
        return items;
      },
    };
  });

/** Equal values have the same key. Lists have none. */
function keyOf(item: Value): Value | undefined {
  if (typeof item === 'string') return item.normalize();
  return hasOneForm(item) ? item : typeof item === 'number' ? item.toPrecision(12) : undefined;
}

const unique = checked({ example: 'unique(bag)', parameters: [anyList] }, ([list], context, call) => {
  const at = context.span(call);
  return rearranged(list!, at, (items, play) => {
    const seen = new Set<Value>();
    const kept: Value[] = [];
    for (const item of items) {
      if (typeof item === 'string') play.spend(item.length >> 6, at);
      const key = keyOf(item);
      if (key === undefined ? indexIn(kept, item, play, at) < 0 : !seen.has(key) && seen.add(key)) kept.push(item);
    }
    return kept;
  });
});

/** Case and accents only break ties. A locale's own order would differ between machines, and a game with it. */
function rankOf(key: Value, play: Play, at: Span): number | string {
  if (typeof key === 'number') return hasOneForm(key) ? key : Number(key.toPrecision(13));
  const text = key as string;
  play.spend(text.length >> 4, at);
  const letters = text.normalize('NFD');
  return `${letters.replace(/[\u0300-\u036f]/g, '').toLowerCase()}\0${letters}`;
}

/** The places of the keys, in the order that `sort` gives them. */
export function sortedPlaces(keys: readonly Value[], play: Play, at: Span): number[] {
  const ranks = keys.map((key) => rankOf(key, play, at));
  play.spend((keys.length * (32 - Math.clz32(keys.length))) >> 2, at);
  return [...keys.keys()].sort((a, b) => (ranks[a]! < ranks[b]! ? -1 : ranks[a]! > ranks[b]! ? 1 : 0));
}

const sort = checked(
  { example: 'sort(bag, [x.cost for x in bag])', parameters: [anyList, anyList], optional: 1 },
  ([list, keys], context, call) => {
    const at = context.span(call);
    const { type } = keys ?? list!;
    if (!['number', 'text', 'unknown'].includes(itemType(type).is)) {
      const [sorted, tree] = [context.source(call.args[0]!), call.args.at(-1)!];
      return context.error(
        'type-mismatch',
        tree,
        `\`sort\` goes by numbers or texts, but ${quote(context.source(tree))} is ${describeType(type)}.`,
        `Give a number or a text for each item to go by, as in ${quote(`sort(${sorted}, [x.id for x in ${sorted}])`)}.`,
      );
    }
    return rearranged(list!, at, (items, play) => {
      const ranks = (keys?.run(play) as Value[] | undefined) ?? items;
      if (ranks.length !== items.length) {
        const message = `\`sort\` needs one key for each item, but the list has ${items.length} and the keys ${ranks.length}.`;
        throw new Fault('bad-argument', at, message, 'Make the keys from the same list, with `for` and no `if`.');
      }
      return sortedPlaces(ranks, play, at).map((index) => items[index]!);
    });
  },
);

const reverse = checked({ example: 'reverse(bag)', parameters: [anyList] }, ([list], context, call) =>
  rearranged(list!, context.span(call), (items) => items.toReversed()),
);

export const orderFunctions: Record<string, Callable> = {
  shuffle,
  sort,
  reverse,
  unique,
  take: part('take'),
  drop: part('drop'),
};
