import type { EndingView } from '@turnwright/engine/play-api';
import { resultInWords, scoreInWords } from '@turnwright/player';
import type { JSX } from 'preact';
import { endingActions } from '../actions';
import type { Player } from '../player';
import { Choices } from './controls';
import { Art } from './text';

export function EndingArt({
  player: { theme },
  ending: { id, result },
}: {
  player: Player;
  ending: EndingView;
}): JSX.Element | null {
  const lines = theme.endings.get(id) ?? theme.art[result];
  return lines ? (
    <div data-result={result}>
      <Art lines={lines} colors={[]} />
    </div>
  ) : null;
}

export function Ending({
  player,
  ending: { result, score, title, scoreLabel, scoreText },
}: {
  player: Player;
  ending: EndingView;
}): JSX.Element {
  const { words } = player;
  const { game, rank } = player.session!;
  const [best] = rank === 1 || player.hides('scores') ? [] : player.scores;
  const verdict = resultInWords(player.hides('verdict') ? 'neutral' : result, words);
  const fact = (name: string, value: string): JSX.Element => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <>
      <section class="card ending" data-result={result} id="outcome" aria-labelledby="result">
        <h2 id="result">{verdict}</h2>
        {title && <h3 lang={player.language.storyTag}>{title}</h3>}
        <dl>
          {score !== undefined && fact(scoreLabel ?? words('score'), scoreText ?? words.number(score))}
          {!player.hides('turns') && fact(words('turns'), words.number(game.turns))}
          {best &&
            (best.score !== undefined || !player.hides('turns')) &&
            fact(words('best'), scoreInWords(best, words))}
        </dl>
        {rank === 1 && !player.hides('scores') && <p>{words('bestYet')}</p>}
      </section>
      <div role="group" aria-labelledby="result" aria-describedby="outcome" class="after-ending">
        <Choices actions={endingActions(player)} />
      </div>
    </>
  );
}
