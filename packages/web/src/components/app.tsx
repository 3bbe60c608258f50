import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialogs } from '../dialogs/dialogs';
import type { Player } from '../player';
import { GameScreen } from './game-screen';
import { TitleScreen } from './title-screen';

export function App({ player }: { player: Player }): JSX.Element {
  const { palette, language, session, theme } = player;
  useLayoutEffect(() => {
    const { style, dataset } = Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
    for (const [name, color] of Object.entries(palette.colors)) style.setProperty(`--${name}`, color);
    style.colorScheme = palette.isDark ? 'dark' : 'light';
    dataset.frame = theme.frame ?? 'round';
    document.title = player.title;
  }, [palette, language]);
  return (
    <>
      {session ? <GameScreen key={session} player={player} session={session} /> : <TitleScreen player={player} />}
      <Dialogs player={player} />
    </>
  );
}
