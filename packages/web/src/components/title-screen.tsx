import { whenInWords } from '@turnwright/player';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { titleActions } from '../actions';
import type { Player } from '../player';
import { focusWithin } from '../sight';
import { Choices, LanguageSwitch } from './controls';
import { Panel } from './panels';
import { Art } from './text';

const MOST_SCORES = 10;

function Scores({ player }: { player: Player }): JSX.Element | null {
  const { words } = player;
  const scores = player.scores.slice(0, MOST_SCORES);
  if (scores.length === 0 || player.hides('scores')) return null;
  return (
    <section class="card scores">
      <h2>{words('bestScores')}</h2>
      <ol>
        {scores.map(({ score, scoreText, title, ending, turns, time }) => (
          <li>
            <strong>{scoreText ?? (score === undefined ? words('won') : words.number(score))}</strong>
            <span>{title ?? ending.replaceAll('_', ' ')}</span>
            <small>
              {!player.hides('turns') && `${words('turnCount', { n: turns })} · `}
              {whenInWords(time, words)}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TitleScreen({ player }: { player: Player }): JSX.Element {
  const { pack, theme, palette, words, language } = player;
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusWithin(screen.current), []);
  const actions = titleActions(player);
  const cover = theme.cover && player.files[theme.cover];
  const authors = [...new Set(pack.packs.flatMap((each) => each.authors))];
  return (
    <main class="title-screen" ref={screen}>
      {cover ? (
        <img class="cover" src={cover} alt="" />
      ) : (
        <Art lines={theme.art.title} colors={theme.gradient.map((color) => palette.ink(color))} />
      )}
      <h1 lang={language.storyTag}>{player.title}</h1>
      {pack.description && <p lang={language.storyTag}>{language.translate(pack.description)}</p>}
      <Choices actions={actions} />
      <div class="links">
        <button onClick={() => player.open({ is: 'saves' })}>{words('savedGames')}</button>
        <button onClick={() => player.open({ is: 'help' })}>{words('help')}</button>
        {player.upkeepActions
          .filter(({ label }) => !actions.some((action) => action.label === label))
          .map(({ label, run }) => (
            <button onClick={run}>{label}</button>
          ))}
        <LanguageSwitch player={player} />
      </div>
      {player.panelsToOpen.map((panel) => (
        <Panel key={panel.id} player={player} panel={panel} />
      ))}
      <Scores player={player} />
      <small>{[...authors, pack.version].filter(Boolean).join(' · ')}</small>
    </main>
  );
}
