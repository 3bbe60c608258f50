import { listSaves, LONGEST_SAVE_NAME, progressInWords } from '@turnwright/player';
import type { JSX } from 'preact';
import { Field, Icon } from '../components/controls';
import { mayLoseStorage } from '../frame';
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
      {mayLoseStorage() && <p>{words('mayNotLast')}</p>}
      <div class="links">
        <button onClick={() => player.downloadSave()}>{words('download')}</button>
      </div>
    </>
  );
}

/** A frame that may not download is not given the newer way to the clipboard either. */
function copyField(player: Player): void {
  document.querySelector<HTMLInputElement>('dialog input')!.select();
  if (!document.execCommand('copy')) return;
  player.closeAll();
  player.notify(player.words('textCopied'));
}

export function SaveAsText({ player, text }: { player: Player; text?: string }): JSX.Element {
  const { words } = player;
  if (text)
    return <Field label={words('copyInstead')} value={text} button={words('copy')} submit={() => copyField(player)} />;
  return <Field label={words('pasteHere')} button={words('load')} submit={(pasted) => player.load(pasted)} />;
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
          const [name, progress] = [saved.name ?? player.title, progressInWords(saved, words, player.hides('turns'))];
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
      <div class="links">
        <button onClick={() => player.open({ is: 'text' })}>{words('loadText')}</button>
      </div>
    </>
  );
}
