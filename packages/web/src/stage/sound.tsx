import { assetOf, shownBeats } from '@turnwright/player/stage';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../player';

/** The player's choices, as they are kept among the settings. Volumes run from 0 to 100. */
const USUAL = { musicVolume: 60, soundVolume: 90, mute: 0, captions: 1 };
type Setting = keyof typeof USUAL;

function settingOf(player: Player, name: Setting): number {
  const kept = parseInt(player.setting(name) ?? '');
  return kept >= 0 && kept <= 100 ? kept : USUAL[name];
}

function addressOf({ pack, language, files }: Player, id: string | undefined): string | undefined {
  const asset = id ? assetOf(pack, 'sounds', id, language) : undefined;
  return asset && files[asset.file];
}

function setVolume(audio: HTMLAudioElement, player: Player, name: Setting): void {
  const volume = settingOf(player, 'mute') ? 0 : settingOf(player, name);
  // The ear hears the square as even steps. An iPhone heeds only `muted`.
  [audio.volume, audio.muted] = [(volume / 100) ** 2, volume === 0];
}

/** A browser may refuse, or lack the format. The game goes on in silence then. */
const start = (audio: HTMLAudioElement): void => void audio.play().catch(() => {});

/** Plays the music of the moment, and each sound as it comes up. Nothing is heard before a gesture, or from a hidden tab. */
export function Sound({ player }: { player: Player }): JSX.Element | null {
  const music = useRef<HTMLAudioElement>(null);
  const sounding = useRef(new Set<HTMLAudioElement>()).current;
  const id = shownBeats(player).at(-1)?.music;
  const source = addressOf(player, id);
  const stopSounds = (): void => {
    for (const audio of sounding) audio.pause();
    sounding.clear();
  };

  const play = (): void => {
    const isHeard = navigator.userActivation.hasBeenActive && !document.hidden;
    for (const due of isHeard ? player.soundsDue.splice(0) : []) {
      const src = addressOf(player, due);
      if (!src) continue;
      const audio = new Audio(src);
      audio.onended = audio.onerror = () => sounding.delete(audio);
      sounding.add(audio);
      setVolume(audio, player, 'soundVolume');
      start(audio);
    }
    for (const audio of sounding) setVolume(audio, player, 'soundVolume');
    if (!music.current) return;
    setVolume(music.current, player, 'musicVolume');
    if (!isHeard) music.current.pause();
    else if (music.current.paused) start(music.current);
  };

  // What is undone or left falls silent.
  useLayoutEffect(stopSounds, [player.session]);
  useLayoutEffect(() => void (player.cause === 'undo' && stopSounds()), [player.session?.view]);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-captions', settingOf(player, 'captions') > 0);
    play();
  });
  useLayoutEffect(() => {
    const events = ['click', 'keyup', 'visibilitychange'];
    for (const event of events) addEventListener(event, play);
    return () => events.forEach((event) => removeEventListener(event, play));
  }, []);
  return source ? <audio key={id} ref={music} src={source} loop /> : null;
}

export function SoundSettings({ player }: { player: Player }): JSX.Element | null {
  const { words, pack } = player;
  if (!pack.program.kinds.find(({ id }) => id === 'sounds')?.byId.size) return null;
  const keep = (name: Setting, value: number): void => player.update(() => player.keepSetting(name, String(value)));
  return (
    <fieldset class="sound-settings">
      <legend>{words('sound')}</legend>
      {(['musicVolume', 'soundVolume'] as const).map((name) => (
        <label class="volume">
          {words(name)}
          <input
            type="range"
            step={5}
            value={settingOf(player, name)}
            onInput={({ currentTarget }) => keep(name, currentTarget.valueAsNumber)}
          />
        </label>
      ))}
      {(['mute', 'captions'] as const).map((name) => (
        <label>
          <input
            type="checkbox"
            checked={settingOf(player, name) > 0}
            onChange={({ currentTarget }) => keep(name, Number(currentTarget.checked))}
          />
          {words(name)}
        </label>
      ))}
    </fieldset>
  );
}
