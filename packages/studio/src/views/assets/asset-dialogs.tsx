import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Dialog, Field, ProblemNote } from '../../controls';
import { SceneInput } from '../../controls/scene-input';
import { useAnswer, useStudio } from '../../hooks';
import type { Asset, AssetUse } from '../../worker/requests/assets';

interface Props {
  asset: Asset;
  onClose(): void;
}

const STEPS = {
  images: [
    ['backdrop', 'As the backdrop', 'It shows the place, and stays until another is shown.'],
    ['image', 'As a picture in the story', 'It stands among the text.'],
  ],
  sounds: [
    ['sound', 'Once', 'It plays as the scene begins.'],
    ['music', 'As music', 'It loops until other music plays.'],
  ],
} as const;

export const placesOf = (uses: AssetUse[]): AssetUse[] =>
  [...new Map(uses.toReversed().map((use) => [use.title, use])).values()].reverse();

export function UseDialog({ asset: { kind, id }, onClose }: Props): VNode {
  const [studio, group] = [useStudio(), useId()];
  const [[typed, setTyped], [way, setWay]] = [useState(''), useState<string>(STEPS[kind][0][0])];
  const { game, odds } = studio;
  // In a mod, the game may stand at the first scene of its base, which is not where the author's picture belongs.
  const [first = ''] =
    useAnswer('sceneIds', (game.beginsAt ? undefined : odds.scope.start) ?? game.state?.scene ?? '') ?? [];
  const holders = useAnswer('assetHolders', kind) ?? [];
  const ways = [
    ...STEPS[kind],
    ...holders.map((each) => [`${each.kind} ${each.key}`, `As the ${each.key} of one of the ${each.kind}`]),
  ];
  const holder = holders.find((each) => `${each.kind} ${each.key}` === way);
  const run = async (): Promise<void> => {
    if (holder) {
      const path = [holder.kind, typed || holder.ids[0]!, holder.key];
      await studio.make(`Set ${path[2]} of ${path[1]}`, async () => ({
        changes: await studio.ask('editPack', [{ op: 'set', path, value: id }]),
      }));
    } else {
      const scene = typed || first;
      await studio.make(`Use ${id} in ${scene}`, async () => ({
        changes: await studio.ask('assetStep', { kind, id, scene, step: way }),
      }));
      game.start({ start: scene, set: scene === odds.scope.start ? odds.scope.set : undefined });
    }
    onClose();
  };
  const choose = (key: string): void => {
    if (holder || key.includes(' ')) setTyped('');
    setWay(key);
  };
  return (
    <Dialog title={`Use ${id}`} onClose={onClose} action={{ label: 'Use it', run }}>
      {ways.map(([key, title, hint]) => (
        <label class="asset-way">
          <input type="radio" name={group} checked={way === key} onChange={() => choose(key!)} />
          {title} {hint && <span class="muted small">{hint}</span>}
        </label>
      ))}
      {holder ? (
        <Field label="Which one?">
          {(control) => (
            <select
              {...control}
              value={typed || holder.ids[0]}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            >
              {holder.ids.map((each) => (
                <option>{each}</option>
              ))}
            </select>
          )}
        </Field>
      ) : (
        <Field label="In which scene?" hint="Leave it empty for the one that is offered.">
          {(control) => <SceneInput {...control} value={typed} placeholder={first} onChange={setTyped} />}
        </Field>
      )}
    </Dialog>
  );
}

/** Only what is in use is asked about. Undo brings back either. */
export function DeleteDialog({ asset: { id, uses }, onClose, onDelete }: Props & { onDelete(): unknown }): VNode {
  const [plain, woven] = [true, false].map((isWhole) =>
    placesOf(uses.filter(({ whole }) => Boolean(whole) === isWhole))
      .map(({ title }) => title)
      .join(', '),
  );
  return (
    <Dialog title={`Delete ${id}?`} onClose={onClose} action={{ label: 'Delete it', run: onDelete, isDangerous: true }}>
      {plain && <p>It will be taken out of {plain} too. Undo brings it all back.</p>}
      {woven && (
        <ProblemNote
          problem={{
            severity: 'warning',
            message: `It is part of a rule in ${woven}.`,
            help: 'The game will not play until you have mended that.',
          }}
        />
      )}
    </Dialog>
  );
}
