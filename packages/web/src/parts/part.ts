import type { Look, Picture, PromptView } from '@turnwright/engine/play-api';
import type { Plugin } from '@turnwright/engine/plugin-api';
import type { Passage } from '@turnwright/player';
import type { Beat } from '@turnwright/player/stage';
import type { FunctionComponent } from 'preact';

/** What only some pages carry: a plugin of the engine, and the components that draw what it adds to a view. */
export interface Part<Player> {
  plugin: Plugin;
  components: PartComponents<Player>;
}

type Component<Player, Props = object> = FunctionComponent<Props & { player: Player }>;

/** Each is there only if its part is. The rest of the page imports none of them. */
export interface PartComponents<Player> {
  map?: {
    MapView: Component<Player, { picture: Picture; isWalking?: boolean }>;
    Legend: Component<Player, { picture: Picture; isTitled?: boolean }>;
    Pad: Component<Player, { prompt: PromptView }>;
    Walk: Component<Player, { prompt: PromptView }>;
  };
  stage?: {
    Beats: Component<Player, { passage: Passage; pausesPassed: number; links: 'live' | 'spent' }>;
    Illustration: Component<Player, { id: string; class?: string }>;
    Image: Component<Player, { id: string; class?: string; isDecoration?: boolean }>;
    Sound: Component<Player>;
    SoundSettings: Component<Player>;
    shownBeats(player: Player): Beat[];
    useTiles(player: Player, legend: readonly Look[]): ReadonlyMap<string, HTMLImageElement>;
  };
}
