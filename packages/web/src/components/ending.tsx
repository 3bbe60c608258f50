import type { EndingView } from '@turnwright/engine/play-api';
import { resultInWords, scoreInWords } from '@turnwright/player';
import type { JSX } from 'preact';
import { endingActions } from '../actions';
import type { Player } from '../player';
import { Choices } from './controls';
import { Art } from './text';

export function Ending({
  player,
  ending: { id, result, score, title, scoreLabel, scoreText },
}: {
  player: Player;
  ending: EndingView;
}): JSX.Element {
  const { words, theme } = player;
  const { game, rank } = player.session!;
  const [best] = rank === 1 ? [] : player.scores;
  const fact = (name: string, value: string): JSX.Element => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <>
      {/* The focus comes here, so that the key which ended the game does not begin another. */}
      <section class={`card ending ${result}`} aria-labelledby="result" tabIndex={-1} data-focus>
        <Art lines={theme.endings.get(id) ?? theme.art[result]} colors={[]} />
        <h2 id="result">{resultInWords(result, words)}</h2>
        {title && <h3 lang={player.language.storyTag}>{title}</h3>}
        <dl>
          {score !== undefined && fact(scoreLabel ?? words('score'), scoreText ?? words.number(score))}
          {fact(words('turns'), words.number(game.turns))}
          {best && fact(words('best'), scoreInWords(best, words))}
        </dl>
        {rank === 1 && <p>{words('bestYet')}</p>}
      </section>
      <Choices actions={endingActions(player)} />
    </>
  );
}
