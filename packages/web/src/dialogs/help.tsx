import type { JSX } from 'preact';
import type { Player } from '../player';

const CHOOSING = [
  ['1–9', 'keysAnswer'],
  ['↑ ↓ Enter', 'keysPick'],
] as const;
const WALKING = [
  ['← ↑ ↓ → 1–9', 'keysWalk'],
  ['H J K L Y I B N', 'keysWalkVi'],
  ['. 5', 'keysWait'],
  ['T', 'keysTravel'],
  ['M', 'wholeMap'],
] as const;
const PLAYING = [
  ['U Ctrl+Z', 'keysUndo'],
  ['S Ctrl+S', 'keysSave'],
  ['[ ]', 'keysScroll'],
  ['P', 'panels'],
  ['Esc', 'menu'],
  ['Q', 'toTitle'],
] as const;

export function Help({ player: { words, session } }: { player: Player }): JSX.Element {
  return (
    <div class="help">
      <dl>
        {[...CHOOSING, ...(session?.view.picture ? WALKING : []), ...PLAYING].map(([keys, meaning]) => (
          <>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd dir="ltr">{key}</kbd>
              ))}
            </dt>
            <dd>{words(meaning)}</dd>
          </>
        ))}
      </dl>
      <p>{words('whereSaved')}</p>
      {session && <p>{words('seedOfGame', { seed: String(session.game.seed) })}</p>}
    </div>
  );
}
