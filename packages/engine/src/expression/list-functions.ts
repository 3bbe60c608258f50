import { add } from '../base/decimals';
import { Fault } from '../base/fault';
import type { Span } from '../base/span';
import type { Local } from '../model/compiler';
import { LocalCell } from '../model/local';
import { itemType, types } from '../model/types';
import type { Member, Value } from '../model/values';
import { finite } from './arithmetic';
import { equal, type Compiled, type MemberPart, type Run } from './compiled';
import type { Context } from './context';
import type { Callable } from './scope';
import { checked } from './signature';
import type { Tree } from './syntax';

const anyList = types.list(types.unknown);

interface Walk {
  source: Run<Value[]>;
  local: Local;
  filter: Run<boolean> | undefined;
  item: Run;
}

/** How to go through a list's items; one made with `for` is never built. */
function walk(list: Compiled, at: Span): Walk {
  if (list.stream) return { ...list.stream, item: list.stream.item.run };
  const local = new LocalCell('', itemType(list.type));
  const source: Run<Value[]> = (machine) => {
    const items = list.run(machine) as Value[];
    machine.spend(items.length, at);
    return items;
  };
  return { source, local, filter: undefined, item: () => local.value };
}

function emptyFault(call: Tree<'call'>, context: Context): Fault {
  const message = `\`${call.name.name}\` needs a list with something in it, but this one is empty.`;
  return new Fault('empty-list', context.span(call), message, 'Check first that `count(...) > 0`.');
}

function countOfItem(list: Compiled, sought: Compiled, context: Context, call: Tree<'call'>): Compiled {
  const wanted = context.expect(sought, call.args[1]!, itemType(list.type), '`count` needs').run;
  const at = context.span(call);
  const { source, local, filter, item } = walk(list, at);
  return {
    type: types.number,
    run: (machine) => {
      const [items, value] = [source(machine), wanted(machine)];
      let total = 0;
      for (let index = 0; index < items.length; index++) {
        local.value = items[index]!;
        if ((!filter || filter(machine)) && equal(item(machine), value, machine, at)) total++;
      }
      return total;
    },
  };
}

const count = checked(
  { example: 'count(bag)', parameters: [anyList, types.unknown], optional: 1 },
  ([list, sought], context, call) => {
    if (sought) return countOfItem(list!, sought, context, call);
    const { run, stream, safe } = list!;
    const filter = stream?.filter;
    if (!filter || !stream.item.safe)
      return { type: types.number, safe, run: (machine) => (run(machine) as Value[]).length };
    const { source, local } = stream;
    return {
      type: types.number,
      run: (machine) => {
        const items = source(machine);
        let total = 0;
        for (let index = 0; index < items.length; index++) {
          local.value = items[index]!;
          if (filter(machine)) total++;
        }
        return total;
      },
    };
  },
);

/** The usual sum over a group, which needs neither the local nor a call for each member. */
function sumOfPart(members: readonly Member[], { isState, index }: MemberPart): number {
  let total = 0;
  if (isState) for (const { state } of members) total = add(total, state[index] as number);
  else for (const { entry } of members) total = add(total, entry.fields[index] as number);
  return total;
}

const sum = checked(
  { example: 'sum(x.cost for x in bag)', parameters: [types.list(types.number)] },
  ([list], context, call) => {
    const at = context.span(call);
    const { source, local, filter, item } = walk(list!, at);
    const part = list!.stream?.item.part;
    if (!filter && part?.local === local)
      return { type: types.number, run: (machine) => finite(sumOfPart(source(machine) as Member[], part), at) };
    return {
      type: types.number,
      run: (machine) => {
        const items = source(machine);
        let total = 0;
        for (let index = 0; index < items.length; index++) {
          local.value = items[index]!;
          if (!filter || filter(machine)) total = add(total, item(machine) as number);
        }
        return finite(total, at);
      },
    };
  },
);

/** `any` stops at the first true, and `all` at the first false. */
const search = (name: string, decisive: boolean): Callable =>
  checked(
    { example: `${name}(x.cost > 5 for x in bag)`, parameters: [types.list(types.boolean)] },
    ([list], context, call) => {
      const { source, local, filter, item } = walk(list!, context.span(call));
      return {
        type: types.boolean,
        run: (machine) => {
          const items = source(machine);
          for (let index = 0; index < items.length; index++) {
            local.value = items[index]!;
            if ((!filter || filter(machine)) && item(machine) === decisive) return decisive;
          }
          return !decisive;
        },
      };
    },
  );

const first = checked({ example: 'first(bag)', parameters: [anyList] }, ([list], context, call) => {
  const steps = walk(list!, context.span(call));
  const { local, filter, item } = steps;
  const source = list!.stream ? steps.source : (list!.run as Run<Value[]>);
  return {
    type: itemType(list!.type),
    run: (machine) => {
      for (const value of source(machine)) {
        local.value = value;
        if (!filter || filter(machine)) return item(machine);
      }
      throw emptyFault(call, context);
    },
  };
});

const pick = checked({ example: 'pick(bag)', parameters: [anyList], dice: true }, ([list], context, call) => {
  const run = list!.run as Run<Value[]>;
  return {
    type: itemType(list!.type),
    run: (machine) => {
      const items = run(machine);
      if (items.length === 0) throw emptyFault(call, context);
      return items[machine.dice.int(items.length)]!;
    },
  };
});

const last = checked({ example: 'last(bag)', parameters: [anyList] }, ([list], context, call) => ({
  type: itemType(list!.type),
  run: (machine) => {
    const item = (list!.run(machine) as Value[]).at(-1);
    if (item === undefined) throw emptyFault(call, context);
    return item;
  },
}));

/** Of one list, or of several numbers. */
function extreme(name: string, better: (a: number, b: number) => number): Callable {
  const example = `${name}(a, b)`;
  const ofList = checked({ example, parameters: [types.list(types.number)] }, ([list], context, call) => {
    const at = context.span(call);
    return {
      type: types.number,
      run: (machine) => {
        const items = list!.run(machine) as number[];
        if (items.length === 0) throw emptyFault(call, context);
        machine.spend(items.length, at);
        return items.reduce((best, item) => better(best, item));
      },
    };
  });
  const ofNumbers = (args: Compiled[]): Compiled => {
    const [head, ...rest] = args.map((argument) => argument.run) as [Run<number>, ...Run<number>[]];
    return {
      type: types.number,
      safe: args.every((argument) => argument.safe),
      run: (machine) => {
        let best = head(machine);
        for (const run of rest) best = better(best, run(machine));
        return best;
      },
    };
  };
  return (call, args, context) =>
    (args.length < 2 ? ofList : checked({ example, parameters: args.map(() => types.number) }, ofNumbers))(
      call,
      args,
      context,
    );
}

export const listFunctions: Record<string, Callable> = {
  count,
  sum,
  first,
  last,
  pick,
  any: search('any', true),
  all: search('all', false),
  min: extreme('min', Math.min),
  max: extreme('max', Math.max),
};
