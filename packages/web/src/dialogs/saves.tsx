import { listSaves, LONGEST_SAVE_NAME, progressInWords } from '@turnwright/player';
import type { JSX } from 'preact';
import { Field, Icon } from '../components/controls';
import type { Player } from '../player';

export function SaveAs({ player }: { player: Player }): JSX.Element {
  const { words } = player;
  return (
    <>
      <Field
        label={words('saveName')}
        value={player.usualSaveName}
        maxLength={LONGEST_SAVE_NAME}
        button={words('save')}
        submit={(name) => player.saveAs(name)}
      />
      <div class="links">
        <button onClick={() => player.downloadSave()}>{words('download')}</button>
      </div>
    </>
  );
}

export function Saves({ player }: { player: Player }): JSX.Element {
  const { words } = player;
  // All that is under this page's key, so that one which is damaged or lacks a mod is not hidden.
  const saves = listSaves(player.store);
  const load = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) void player.loadFile(input.files[0]);
    input.value = '';
  };
  return (
    <>
      {saves.length === 0 && <p>{words('noSaves')}</p>}
      <ul class="saves">
        {saves.map((saved) => {
          const [name, progress] = [saved.name ?? player.title, progressInWords(saved, words)];
          return (
            <li key={saved.key}>
              <button onClick={() => player.resume(saved)}>
                <bdi>{name}</bdi> <small>{progress}</small>
              </button>
              <button
                aria-label={words('deleteNamed', { name })}
                onClick={() => player.deleteSave(saved, `${name}, ${progress}`)}
              >
                <Icon name="delete" />
              </button>
            </li>
          );
        })}
      </ul>
      <label class="file">
        {words('loadFile')}
        <input class="unseen" type="file" accept=".json,application/json" onChange={load} />
      </label>
    </>
  );
}
