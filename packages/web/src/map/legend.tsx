import type { Look, Picture } from '@turnwright/engine/play-api';
import type { JSX } from 'preact';
import { colorsOf, dangerColor } from './draw-map';
import type { Player } from '../player';

export function Glyph({ player, look }: { player: Player; look: Look }): JSX.Element {
  const { stage } = player.components;
  return (
    <span class="glyph" aria-hidden="true" style={colorsOf(look, player.palette)}>
      {look.image && stage ? <stage.Image player={player} id={look.image} isDecoration /> : (look.glyph ?? look.symbol)}
    </span>
  );
}

export function Legend({
  player,
  picture,
  isTitled,
}: {
  player: Player;
  picture: Picture;
  isTitled?: boolean;
}): JSX.Element {
  const { words, palette, language } = player;
  const { legend, caption, threats } = picture;
  const named = legend.filter(({ name }) => name);
  const danger = { color: dangerColor(palette), background: palette.colors.ground };
  return (
    <section class="card legend">
      {isTitled && <h2>{words('legend')}</h2>}
      <ul>
        {[...named.filter((look) => !look.description), ...named.filter((look) => look.description)].map((look) => (
          <li class={look.description && 'wide'} lang={language.storyTag}>
            <Glyph player={player} look={look} />
            <span>
              {look.name} {look.description && <small>{look.description}</small>}
            </span>
          </li>
        ))}
        {threats &&
          (['threatNext', 'threatLater'] as const).map((threat) => (
            <li>
              <span class={`glyph ${threat}`} style={danger} />
              <small>{words(threat)}</small>
            </li>
          ))}
      </ul>
      {caption && (
        <details>
          <summary>{words('mapInWords')}</summary>
          {caption}
        </details>
      )}
    </section>
  );
}
