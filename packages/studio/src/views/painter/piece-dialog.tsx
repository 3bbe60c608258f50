import type { Mapping } from '@turnwright/authoring/yaml/edit';
import { graphemes } from '@turnwright/engine/base/unicode';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field, type ControlProps } from '../../controls';
import type { Painter } from './painter';

/** What a piece can begin as. Its form has all the rest. */
const ROLES: Record<string, Mapping> = {
  'Lies there': {},
  'Blocks the way': { blocks: true },
  'Is picked up': { pickup: true },
  'Wanders about': { moves: 'wander' },
  'Chases the player': { moves: 'chase', hostile: true },
};
const SPARE_SYMBOLS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export function PieceDialog({ painter, onClose }: { painter: Painter; onClose(): void }): VNode {
  const { studio, painting } = painter;
  const [typed, setTyped] = useState({
    name: '',
    symbol: '',
    glyph: '',
    color: '',
    image: '',
    role: 'Lies there',
    text: '',
  });
  const [name, glyph, text] = [typed.name.trim(), typed.glyph.trim(), typed.text.trim()];
  const letters = name.replace(/[^a-z]/gi, '');
  const candidates = [
    ...letters.slice(0, 1).toLowerCase(),
    ...letters.slice(0, 1).toUpperCase(),
    ...letters,
    ...SPARE_SYMBOLS,
  ];
  const suggested = candidates.find((each) => !painter.swatchOf(each)) ?? '';
  const symbol = typed.symbol.trim() || suggested;
  const owner = painter.swatchOf(symbol);
  const refusal = owner ? `${owner.name} has this symbol.` : graphemes(symbol).length !== 1 && 'Give one character.';
  const role = ROLES[typed.role]!;
  const run = async (): Promise<void> => {
    const { color, image } = typed;
    const keys = { symbol, ...(glyph && { glyph }), ...(color && { color }), ...(image && { image }), ...role };
    const meeting: Mapping = !text ? {} : role.blocks ? { reason: text } : { meet: { text } };
    await studio.make(`Add ${name}`, () => studio.ask('addPiece', { name, keys: { ...keys, ...meeting } }));
    await studio.settled();
    painter.choose(symbol);
    onClose();
  };
  const bound = (key: keyof typeof typed, control: ControlProps): object => ({
    ...control,
    value: typed[key],
    autocomplete: 'off',
    onInput: ({ currentTarget }: Event) => setTyped({ ...typed, [key]: (currentTarget as HTMLInputElement).value }),
  });
  return (
    <Dialog title="A new piece" onClose={onClose} action={{ label: 'Add', run, isDisabled: !name || Boolean(refusal) }}>
      <div class="painter-fields">
        <Field label="Name">{(control) => <input {...bound('name', control)} placeholder="Mushroom" />}</Field>
        <Field label="What it does">
          {(control) => (
            <select {...bound('role', control)}>
              {Object.keys(ROLES).map((words) => (
                <option>{words}</option>
              ))}
            </select>
          )}
        </Field>
        <Field label="Look" hint="An emoji, or one or two characters.">
          {(control) => <input {...bound('glyph', control)} />}
        </Field>
        <Field label="Colour" hint="Of a look that is no emoji.">
          {(control) => <input {...bound('color', control)} type="color" value={typed.color || '#c8c8c8'} />}
        </Field>
        <Field
          label="Symbol"
          hint="What stands for it in the map's text."
          problems={refusal ? [{ message: refusal }] : []}
        >
          {(control) => <input {...bound('symbol', control)} placeholder={suggested} />}
        </Field>
        {painting.images.length > 0 && (
          <Field label="Picture" hint="The web page shows it in place of the look.">
            {(control) => (
              <select {...bound('image', control)}>
                <option value="">None</option>
                {painting.images.map((id) => (
                  <option>{id}</option>
                ))}
              </select>
            )}
          </Field>
        )}
      </div>
      <Field label={role.blocks ? 'What the player reads on walking into it' : 'What the player reads on meeting it'}>
        {(control) => <input {...bound('text', control)} spellcheck />}
      </Field>
    </Dialog>
  );
}
