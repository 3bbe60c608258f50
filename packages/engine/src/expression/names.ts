import { Fault } from '../base/fault';
import { suggesting, type Help } from '../base/diagnostic';
import { oneOf, quote } from '../base/words';
import type { Local } from '../model/compiler';
import { LocalCell } from '../model/local';
import { entryNamespace, type Names } from '../model/semantics';
import { describeType, types, type Type } from '../model/types';
import type { Entry, Field, Group, Kind, Member, Value } from '../model/values';
import { ID_PATTERN } from '../schema/schema';
import type { Call } from './body';
import { BROKEN, type Compiled, type Run } from './compiled';
import type { Context } from './context';
import type { Binding, Scope } from './scope';
import type { Expression, Tree } from './syntax';

const ID = new RegExp(ID_PATTERN);

export function newLocal(name: Tree<'name'>, type: Type, context: Context): LocalCell {
  if (!ID.test(name.name)) {
    const help = 'A name starts with a letter, and has only the lower-case letters a to z, digits and `_`.';
    context.error('bad-id', name, `${quote(name.name)} cannot be the name of a local.`, help);
  }
  const local = new LocalCell(name.name, type);
  context.model.define({ is: 'local', id: name.name, at: context.span(name), type }, local);
  context.scope.body?.locals.push(local);
  return local;
}

/** The local `this`. Undefined where the pack has a name of its own like that, which wins. */
export function selfIn(scope: Scope, type: Type, value: Value = 0): Local | undefined {
  const binding = scope.get('this');
  if (binding && !(binding.is === 'local' && binding.local.isSelf)) return undefined;
  const local = new LocalCell('this', type, true);
  local.value = value;
  scope.globals.model.define({ is: 'local', id: 'this', type }, local);
  return local;
}

function read(binding: Binding, tree: Tree<'name'>, context: Context): Compiled {
  switch (binding.is) {
    case 'local': {
      const { local } = binding;
      if (local.isOver) {
        const message = `${quote(local.name)} is the item of the choice around this prompt, and a prompt cannot keep a local.`;
        const help = `Copy it to a variable in that choice's \`do\`, as in ${quote(`picked = ${local.name}`)}, and use the variable here.`;
        return context.error('unknown-name', tree, message, help);
      }
      return { type: local.type, safe: true, local, run: () => local.value };
    }
    case 'variable': {
      const { index, type } = binding.slot;
      return { type, safe: true, run: (machine) => machine.variables[index]! };
    }
    case 'group': {
      const { group } = binding;
      return { type: types.list(types.member(group)), safe: true, run: (machine) => machine.membersOf(group) };
    }
    case 'kind': {
      const { kind } = binding;
      return { type: types.list(types.entry(kind)), safe: true, run: (machine) => machine.entriesOf(kind) };
    }
    case 'formula':
      return binding.compile(context, tree);
    case 'broken':
      return BROKEN;
  }
}

const LITERAL_SLIPS = new Map(
  Object.entries({ yes: 'true', on: 'true', true: 'true', no: 'false', off: 'false', false: 'false' }),
);

function adviceOnName(name: string, { scope }: Context): Help {
  const { names, functions, problems } = scope.globals;
  const literal = LITERAL_SLIPS.get(name.toLowerCase());
  if (literal) return suggesting(literal);
  if (name === 'this')
    return 'It is the entry only in a live field, a routine field, a bound of state or the keys of a piece. Elsewhere, pass the entry as a parameter.';
  const self = scope.body?.self?.type;
  if (self?.is === 'entry' && (self.kind.fields.has(name) || self.kind.state.has(name)))
    return suggesting(`this.${name}`);
  if (functions.has(name)) return `It is a function, so it needs brackets: ${quote(`${name}(...)`)}.`;
  // With thousands of unknown names, going through every known one for each is too slow.
  const entries: string[] = [];
  for (const [id, binding] of problems.errorCount < 200 ? names : []) {
    if (binding.is === 'kind' && binding.kind.byId.has(name)) entries.push(`${id}.${name}`);
    if (id.endsWith(`.${name}`)) return suggesting(id, "Outside its scene, a scene's variable goes by its full id.");
  }
  if (entries.length > 1) return `Did you mean ${oneOf(entries)}?`;
  const guess = entries[0] ?? problems.nearest(name, scope.keys());
  if (guess) return suggesting(guess);
  return `Declare it under \`variables\`, or put quotes round it if it is text: ${quote(`'${name}'`)}. A local lasts only to the end of its list of steps.`;
}

export function compileName(tree: Tree<'name'>, context: Context): Compiled {
  const hint = (name: string): Help => adviceOnName(name, context);
  const binding = context.resolve(
    { names: context.scope, code: 'unknown-name', lack: 'Nothing here is called', advice: '', hint },
    tree,
  );
  return binding ? read(binding, tree, context) : BROKEN;
}

/** What a name, or a scene's variable under its full id, stands for. If anything, the use is recorded. */
export function bindingOf(tree: Expression, context: Context): Binding | undefined {
  let path = '';
  let root = tree;
  for (; root.is === 'property' && path.length < 10_000; root = root.of) path = `.${root.name.name}${path}`;
  if (root.is !== 'name') return undefined;
  const { scope, model, node } = context;
  const own = path ? scope.get(root.name) : undefined;
  // A local, a kind or an entry of the same name as a scene keeps its dot.
  const hasParts =
    own && (own.is === 'local' || own.is === 'kind' || (own.is === 'variable' && own.slot.type.is === 'entry'));
  const name = root.name + path;
  return hasParts || !scope.get(name)
    ? undefined
    : model.lookUp(scope, node, { name, start: root.start, end: tree.end });
}

export function isDottedVariable(tree: Tree<'property'>, context: Context): Compiled | undefined {
  const binding = bindingOf(tree, context);
  return binding && read(binding, tree.name, context);
}

function compileEntry(kind: Kind, { name }: Tree<'property'>, context: Context): Compiled {
  const hint = (id: string): string | undefined =>
    /^(length|count|size)$/.test(id) ? `Write \`count(${kind.id})\` for the number of entries.` : undefined;
  const advice = `Add it under \`${kind.id}\`; an abstract entry does not count.`;
  const entry = context.resolve({ ...entryNamespace(kind.id, kind.byId, advice), hint }, name);
  return entry ? { type: types.entry(kind), safe: true, constant: entry, run: () => entry } : BROKEN;
}

/** The entry that an entry or a member stands for. */
export function entryOf({ type, run, local }: Compiled): Run<Entry> {
  if (type.is !== 'member') return run as Run<Entry>;
  return local ? () => (local.value as Member).entry : (machine) => (run(machine) as Member).entry;
}

/** What may follow a dot after an entry, or after a member of a group. */
function partsOf(kind: Kind, group: Group | undefined): Names {
  const builtIn = group ? ['id', 'type'] : ['id'];
  return {
    get: (name) =>
      group?.state.get(name) ??
      kind.fields.get(name) ??
      kind.state.get(name) ??
      (builtIn.includes(name) ? builtIn : undefined),
    keys: () => [...kind.fields.keys(), ...kind.state.keys(), 'id', ...(group ? [...group.state.keys(), 'type'] : [])],
  };
}

function readPart(of: Compiled, kind: Kind, name: string): Pick<Compiled, 'type' | 'run' | 'part'> | undefined {
  const { run, local } = of;
  const entry = entryOf(of);
  if (of.type.is === 'member') {
    if (name === 'type') return { type: types.entry(kind), run: entry };
    const slot = of.type.group.state.get(name);
    if (slot) {
      const { index, type } = slot;
      if (!local) return { type, run: (machine) => (run(machine) as Member).state[index]! };
      return { type, part: { local, isState: true, index }, run: () => (local.value as Member).state[index]! };
    }
  }
  if (name === 'id') return { type: types.text, run: (machine) => entry(machine).id };
  const field = kind.fields.get(name);
  if (field) {
    const { index, type } = field;
    if (!local || of.type.is !== 'member') return { type, run: (machine) => entry(machine).fields[index]! };
    return { type, part: { local, isState: false, index }, run: () => (local.value as Member).entry.fields[index]! };
  }
  const slot = kind.state.get(name);
  const stride = kind.state.size;
  return (
    slot && {
      type: slot.type,
      run: (machine) => machine.entryState[kind.index]![entry(machine).index * stride + slot.index]!,
    }
  );
}

/** A value of unknown type comes from an error that has been reported, or else from a `[]` that is still empty. */
export function untyped(tree: Expression, context: Context): Compiled {
  if (context.scope.globals.problems.errorCount > 0) return BROKEN;
  const help = 'Keep the list in a variable that says what it holds, as in `found: { list: number }`.';
  return context.error(
    'type-mismatch',
    tree,
    'This comes from a list that starts as `[]`, so its type is not known here.',
    help,
  );
}

/** The field or the state that follows a dot. Undefined after an error, which is reported. */
export function resolvePart(tree: Tree<'property'>, { type }: Compiled, context: Context): object | undefined {
  const { name } = tree.name;
  if (type.is === 'unknown') return void untyped(tree.of, context);
  const written = context.source(tree.of);
  const lack = `${quote(written)} is ${describeType(type)}, which has no`;
  if (type.is !== 'entry' && type.is !== 'member') {
    const ofList = /^(length|count|size)$/.test(name)
      ? `Write ${quote(`count(${written})`)}.`
      : /^(push|append|add|remove)$/.test(name)
        ? `Write ${quote(`${written} ${name === 'remove' ? '-' : '+'}= item`)}.`
        : `To get it from each item, write ${quote(`[x.${name} for x in ${written}]`)}.`;
    const help = type.is === 'list' ? ofList : 'Take out the dot and what follows it.';
    return void context.error('unknown-field', tree.name, `${lack} ${quote(name)}.`, help);
  }
  const kind = type.is === 'entry' ? type.kind : type.group.kind;
  const names = partsOf(kind, type.is === 'member' ? type.group : undefined);
  const advice = `Declare it in the \`fields\` or \`state\` of the kind \`${kind.id}\`.`;
  const hint = (): string | undefined => {
    const groups = written === 'this' ? [...context.scope.globals.names.values()] : [];
    const group = groups.find((each) => each.is === 'group' && each.group.kind === kind && each.group.state.has(name));
    if (group?.is !== 'group') return undefined;
    return `\`this\` is the entry, and \`${name}\` belongs to a member. Pass the member as a parameter: \`takes: { me: ${group.group.id} }\`.`;
  };
  return context.resolve({ names, code: 'unknown-field', lack, advice, hint }, tree.name);
}

/** Which entry a field is asked of, where that is known before play. */
export function askedEntry({ constant, local }: Compiled, { scope }: Context): Call['entry'] {
  return local && local === scope.body?.self ? 'this' : (constant as Entry | undefined);
}

function compileOptional({ id, index, type }: Field, tree: Tree<'property'>, of: Compiled, context: Context): Compiled {
  const lack = (entry: Entry): [string, string] => [
    `${quote(entry.id)} has no \`${id}\`.`,
    `Give it one, under \`${entry.kind.id}\`.`,
  ];
  const known = of.constant as Entry | undefined;
  if (known && !known.node!.has(id)) return context.error('unknown-field', tree, ...lack(known));
  const [holder, at] = [entryOf(of), context.span(tree)];
  return {
    type,
    run: (machine) => {
      const entry = holder(machine);
      if (!entry.fields[index]) throw new Fault('unknown-field', at, ...lack(entry));
      return entry.fields[index];
    },
  };
}

export function compileProperty(tree: Tree<'property'>, of: Compiled, context: Context): Compiled {
  const owner = tree.of.is === 'name' ? context.scope.get(tree.of.name) : undefined;
  if (owner?.is === 'kind') return compileEntry(owner.kind, tree, context);
  const found = resolvePart(tree, of, context);
  const { type } = of;
  if (!found || (type.is !== 'entry' && type.is !== 'member')) return BROKEN;
  const { code, type: fieldType, isOptional } = found as Partial<Field>;
  if (isOptional) return compileOptional(found as Field, tree, of, context);
  if (code?.is === 'routine') return context.notAValue(tree);
  if (code) {
    const [entry, at] = [entryOf(of), context.span(tree)];
    context.noteCall(found as Field, tree, askedEntry(of, context));
    return { type: fieldType!, run: (machine) => code.read!(machine, entry(machine), at) };
  }
  const kind = type.is === 'entry' ? type.kind : type.group.kind;
  return { ...readPart(of, kind, tree.name.name)!, safe: of.safe, idOf: tree.name.name === 'id' ? kind : undefined };
}
