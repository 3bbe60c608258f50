import type { Passage } from '@turnwright/player';
import { assetOf, beatsOf, type StoryItem } from '@turnwright/player/stage';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Line } from '../components/log';
import type { Links } from '../components/text';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { Illustration, Image } from './images';

type LineItem = Extract<StoryItem, { type: 'line' }>;

interface Props {
  player: Player;
  links: Links;
}

/** A speaker who goes on, with the same face, is not shown again. */
function Speech({ player, links, item, before }: Props & { item: LineItem; before?: StoryItem }): JSX.Element {
  const { speaker, name, color, portrait } = item.speech!;
  const last = before?.type === 'line' ? before.speech : undefined;
  const goesOn = last?.speaker === speaker && last.portrait === portrait;
  return (
    <div
      class={`speech${goesOn ? ' goes-on' : ''}${portrait ? ' has-portrait' : ''}`}
      data-speaker={speaker}
      dir={directionOf(item.text, player.language.dir)}
      style={{ '--speaker': player.palette.ink(color) }}
    >
      {portrait && !goesOn && <Image class="portrait" player={player} id={portrait} />}
      <Line player={player} links={links} {...item}>
        <b class={goesOn ? 'unseen' : 'speaker'}>
          {name}
          <span class="unseen">: </span>
        </b>
      </Line>
    </div>
  );
}

function Item({ player, links, item, before }: Props & { item: StoryItem; before?: StoryItem }): JSX.Element | null {
  if (item.type === 'line')
    return item.speech ? (
      <Speech {...{ player, links, item, before }} />
    ) : (
      <Line player={player} links={links} {...item} />
    );
  if (item.type === 'image') return <Illustration player={player} id={item.id} />;
  const caption = item.type !== 'backdrop' && assetOf(player.pack, 'sounds', item.id, player.language)?.description;
  return caption ? <p class="sound-caption">{caption}</p> : null;
}

/** A passage as far as it has been read. What the last `Read on` or skip has brought is `unread`. */
export function Beats({
  passage,
  pausesPassed,
  ...props
}: Props & { passage: Passage; pausesPassed: number }): JSX.Element {
  const beats = beatsOf(passage).slice(0, pausesPassed + 1);
  // A passage that comes whole, as a save brings it, is taken up at its last beat.
  const read = useRef({ count: beats.length, unread: beats.length - 1 }).current;
  if (beats.length > read.count) read.unread = read.count;
  read.count = beats.length;
  return (
    <>
      {beats.map(({ items }, index) => (
        <div class={index === read.unread && index > 0 ? 'beat unread' : 'beat'}>
          {items.map((item, at) => (
            <Item {...props} item={item} before={items[at - 1]} />
          ))}
        </div>
      ))}
    </>
  );
}
