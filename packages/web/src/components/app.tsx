import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialogs } from '../dialogs/dialogs';
import type { Player } from '../player';
import { GameScreen } from './game-screen';
import { TitleScreen } from './title-screen';

export function App({ player }: { player: Player }): JSX.Element {
  const { palette, language, session, theme } = player;
  const { stage } = player.components;
  useLayoutEffect(() => {
    const { style, dataset } = Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
    for (const [name, color] of Object.entries(palette.colors)) style.setProperty(`--theme-${name}`, color);
    style.colorScheme = palette.isDark ? 'dark' : 'light';
    dataset.frame = theme.frame ?? 'round';
    dataset.hide = theme.hide.join(' ');
    document.title = player.title;
  }, [palette, language]);
  return (
    <>
      {session ? <GameScreen key={session} player={player} session={session} /> : <TitleScreen player={player} />}
      <Dialogs player={player} />
      {stage && <stage.Sound player={player} />}
    </>
  );
}
