import { Fault } from '../../base/fault';
import { oneOf, quote } from '../../base/words';
import type { Play } from '../../model/machine';
import { defineStep } from '../../model/plugin';
import { types, type Type } from '../../model/types';
import { plainValue, type Field, type Value } from '../../model/values';
import { brokenRule } from '../../schema/rules';
import { schema } from '../../schema/schema';
import { compileWith, startingState, withSchema, type Given } from './with';

function checkedValue(field: Field, { node, value }: Given, play: Play): Value {
  const result = value(play);
  const isWhole = field.code?.definition.get('type').text === 'integer';
  const rule = brokenRule(isWhole ? { type: 'integer' } : field.schema, plainValue(result));
  if (rule === undefined) return field.code ? [result] : result;
  const message = `\`${field.id}\` must ${rule}, but it would be ${quote(String(plainValue(result)))}.`;
  throw new Fault(
    'bad-value',
    node,
    message,
    'Check the value before `create`, or give the `ask` that it comes from the same bounds.',
  );
}

export const createStep = defineStep({
  key: 'create',
  schema: schema.object(
    {
      create: schema.name('Makes a new entry of this kind, for this game only.', 'pets'),
      with: withSchema('Its fields, and any starting state.', { name: 'Young ${keeper}', cost: '4 + 5' }),
      as: schema.name('A variable that is set to the new entry.', 'newest'),
    },
    ['create'],
  ),
  compile(node, compiler) {
    const at = node.get('create');
    const kind = compiler.kind(at);
    const target = node.has('as') ? compiler.target(node.get('as'), kind && types.entry(kind)) : undefined;
    if (!kind) return () => undefined;
    if (kind.sealed)
      compiler.error(
        'bad-value',
        at,
        `\`${kind.id}\` belongs to a plugin, so its entries cannot be made during play.`,
        `Write the entry under \`${kind.id}\`.`,
      );
    const written = node.get('with');
    const given = compileWith(
      written,
      new Map<string, { type: Type }>([...kind.fields, ...kind.state]),
      `\`${kind.id}\``,
      compiler,
    );
    const fields = [...kind.fields.values()];
    for (const { id, code } of fields) {
      if (code?.is !== 'routine' || !given.has(id)) continue;
      const help = `Take it out, and write the steps as the \`default\` of the field \`${id}\`.`;
      compiler.error(
        'misplaced-key',
        written.get(id).head,
        'An entry made in play always has the default routine.',
        help,
      );
    }
    const missing = fields
      .filter((field) => field.default === undefined && !given.has(field.id))
      .map((field) => field.id);
    if (missing.length > 0 && written.kind !== 'broken' && given.size === written.pairs.size) {
      compiler.error(
        'missing-key',
        node.has('with') ? written.head : at,
        `A new entry of \`${kind.id}\` needs ${oneOf(missing, 'and')}.`,
        `Add ${quote(`${missing[0]}: ...`)} under \`with\`.`,
      );
    }
    const state = startingState(kind.state, given);
    return (play) => {
      play.spend(1 + fields.length + kind.state.size, at);
      const values = fields.map((field) =>
        given.has(field.id) ? checkedValue(field, given.get(field.id)!, play) : field.default!,
      );
      const entry = play.create(kind, values, state(play), at);
      target?.set(play, entry);
    };
  },
});
