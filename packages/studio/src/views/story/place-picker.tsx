import type { ComponentProps, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Icon, type IconName } from '../../controls';
import { useAnswer, useStudio } from '../../hooks';
import { sortOf } from './cards';

export interface Offer {
  icon: IconName;
  title: string;
  notes?: string;
  take(): unknown;
}

type Props = Omit<ComponentProps<'input'>, 'value' | 'onInput'> & {
  search: string;
  onType(search: string): void;
  onPick(key: string): unknown;
  /** Whether only what an exit can name is offered. */
  canEnter: boolean;
  isOpen: boolean;
  /** Offered after the places. */
  more?: Offer[];
};

const ICONS: Record<string, IconName> = { scene: 'scene', ending: 'flag', deck: 'deck' };

/** A box to type in, over a list of the scenes, endings and decks that fit. */
export function PlacePicker({ search, onType, onPick, canEnter, isOpen, more = [], ...rest }: Props): VNode {
  const [studio, id] = [useStudio(), useId()];
  const [index, setIndex] = useState(0);
  const places = useAnswer('storyPlaces', { search, canEnter });
  const offersOf = (found: typeof places = []): Offer[] => [
    ...found.map(({ key, title, notes }) => ({ icon: ICONS[sortOf(key)]!, title, notes, take: () => onPick(key) })),
    ...more,
  ];
  const offers = offersOf(places);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (step) return setIndex((index + step + offers.length) % offers.length || 0);
    // Enter may come before the list has caught up with the typing.
    void studio.attempt(async () => offersOf(await studio.ask('storyPlaces', { search, canEnter }))[index]?.take());
  };
  return (
    <div class="place-picker">
      <input
        {...(rest as object)}
        role="combobox"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen && offers[index] ? `${id}-${index}` : undefined}
        autocomplete="off"
        spellcheck={false}
        value={search}
        onInput={({ currentTarget }) => (onType(currentTarget.value), setIndex(0))}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label="Places" hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
        {offers.map(({ icon, title, notes, take }, each) => (
          <li id={`${id}-${each}`} class="row" role="option" aria-selected={each === index} onClick={take}>
            <Icon name={icon} />
            <b class="clipped">{title}</b>
            <span class="muted small clipped grow">{notes}</span>
          </li>
        ))}
        {places && offers.length === 0 && (
          <li class="muted" role="option" aria-disabled>
            Nothing fits.
          </li>
        )}
      </ul>
    </div>
  );
}
