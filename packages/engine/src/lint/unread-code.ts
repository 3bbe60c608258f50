import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { keyOfSpan } from '../base/span';
import { quote } from '../base/words';
import { embeddedIn, keptAsWritten } from '../model/miswritten';
import type { Program } from '../model/program';
import type { Definition } from '../model/semantics';

/** The values that a definition stores, each with the help for a `${...}` in it. */
function storedIn({ is, node, owner }: Definition, { kinds }: Program): [Node, string][] {
  const ofField = (id: string): string =>
    `To have it worked out each time it is read, give the field ${quote(id)} \`live: true\`.`;
  const ofStart = 'Put it in the text that shows this value, or assign the value in a step.';
  if (!node) return [];
  if (is === 'variable' || is === 'state') return [[node.kind === 'map' ? node.get('start') : node, ofStart]];
  if (is === 'field') return node.has('live') ? [] : [[node.get('default'), ofField(node.name)]];
  const kind = is === 'entry' ? kinds.find(({ id }) => id === owner?.id) : undefined;
  return node.values().flatMap((value): [Node, string][] => {
    if (kind?.state.has(value.name)) return [[value, ofStart]];
    const type = kind?.fields.get(value.name)?.type.is;
    if (kind?.fields.get(value.name)?.at === kind?.at && type === 'text')
      return [[value, 'This field holds only fixed words.']];
    if (type === 'list') return [[value, 'Put it in the text that shows this list.']];
    return type === 'text' ? [[value, ofField(value.name)]] : [];
  });
}

/** Warns of a `${...}` in a stored value that nothing has compiled, as a live field or a plugin would. */
export function findUnreadCode(program: Program, problems: Problems): void {
  const { definitions, code } = program.model;
  let compiled: Set<string> | undefined;
  for (const definition of definitions) {
    for (const [value, help] of storedIn(definition, program)) {
      for (const node of value.kind === 'list' ? value.items : [value]) {
        const found = embeddedIn(node);
        if (!found) continue;
        compiled ??= new Set(code.map((each) => keyOfSpan(each.node)));
        if (!compiled.has(keyOfSpan(node)))
          problems.warning('unread-expression', found.at, keptAsWritten(found.text), help);
      }
    }
  }
}
