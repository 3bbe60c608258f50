import type { VNode } from 'preact';
import { Button, ProblemNote } from '../../controls';
import { leadsInWords } from './card-view';
import { isEnding, START_KEY, THEN, type Card, type Lead, type Mark, type Row } from './cards';
import type { MapOdds } from './odds';
import type { StoryMap } from './story-map';

interface Props {
  map: StoryMap;
  card: Card;
  row?: Row;
}

function Actions({ map, card, row }: Props): VNode {
  const { key, subject, shape } = card;
  const spot = { card: key, row: row?.id };
  const leading = row ?? card.rows.find(({ id }) => id === THEN);
  const group = card.groups.at(-1);
  const isWhole = !row && subject && !subject.at && (card.isOwn || !isEnding(card));
  const isScene = subject?.is === 'scene' || subject?.is === 'event';
  return (
    <>
      {subject && (
        <Button look="quiet" icon="edit" title="Open it to write in it (Enter)" onClick={() => map.open(spot)}>
          Open
        </Button>
      )}
      {shape === 'folded' && (
        <Button look="quiet" icon="down" onClick={() => map.open(spot)}>
          Unfold
        </Button>
      )}
      {(leading?.canLead || key === START_KEY) && (
        <Button
          look="quiet"
          icon="arrow"
          title="Choose where it leads (L)"
          onClick={() => map.askWhere({ card: key, row: leading?.id }, false)}
        >
          Lead to…
        </Button>
      )}
      {card.canTakeChoice && (
        <Button
          look="quiet"
          icon="add"
          title="Add a choice to this scene (C)"
          onClick={() => map.ask({ is: 'choice', card: key })}
        >
          Choice
        </Button>
      )}
      {row?.canLead && row.hasExit && (
        <Button look="quiet" icon="unlink" label="Remove its arrow" onClick={() => map.lead(spot, undefined)} />
      )}
      {isWhole && isScene && (
        <Button look="quiet" icon="play" label="Play from here" onClick={() => map.studio.game.startAt(subject.id)} />
      )}
      {!row && card.beyond > 0 && (
        <Button look="quiet" icon="story" label="Show what is round it" onClick={() => map.centreOn(key)} />
      )}
      {!row && group && (
        <Button look="quiet" icon="folder" label={`Fold ${group.title}`} onClick={() => map.fold(group, true)} />
      )}
      {isWhole && card.isOwn && shape !== 'deck' && (
        <Button look="quiet" icon="rename" label="Rename" onClick={() => map.studio.rename(subject)} />
      )}
      {(row ? row.id !== THEN && card.canTakeChoice : isWhole && shape !== 'deck') && (
        <Button
          look="quiet"
          icon="trash"
          label={row ? 'Delete this choice' : `Delete ${card.title}`}
          onClick={() => map.delete(spot)}
        />
      )}
    </>
  );
}

function Leads({ map, words, leads }: { map: StoryMap; words: string; leads: readonly Lead[] }): VNode | null {
  if (leads.length === 0) return null;
  return (
    <span>
      {words}{' '}
      {leads.flatMap(({ key, title, notes }, index) => [
        <button class="link" onClick={() => map.show({ card: key })}>
          {title}
        </button>,
        `${notes && ` (${notes})`}${index < leads.length - 1 ? ', ' : '. '}`,
      ])}
    </span>
  );
}

/** In place of the help that says what YAML to write. */
const ADVICE: Partial<Record<Mark['is'], string>> = {
  deadEnd: 'Drag from it to where it should lead.',
  unreached: 'Drag a choice to it, or delete it.',
};

const sentence = (words: string | undefined): string => (words ? `${words[0]!.toUpperCase()}${words.slice(1)}. ` : '');

/** Under the map: all that is known of the chosen card or row, and what can be done with it. */
export function Details({ map, odds }: { map: StoryMap; odds: MapOdds }): VNode {
  const { card, row } = map.find(map.chosen);
  if (!card)
    return (
      <section class="story-details muted" aria-label="Chosen on the map">
        <p>
          <b>Drag from a choice</b> to the scene that it leads to, or to an empty spot to make a new one.{' '}
          <b>Double-click</b> a scene to write in it.
        </p>
        <p class="small">{odds.legend}</p>
      </section>
    );
  const marks =
    row && row.id !== THEN
      ? odds.marksOf(card, row)
      : [...odds.marksOf(card), ...card.rows.flatMap((each) => each.marks)];
  return (
    <section class="story-details" aria-label="Chosen on the map">
      <div class="row">
        <h3 class="clipped grow">{row && row.id !== THEN ? row.label : card.title}</h3>
        <Actions map={map} card={card} row={row} />
      </div>
      <div class="story-facts small" tabIndex={0}>
        {marks.map(({ is, message, help }) => (
          <ProblemNote
            problem={{
              message,
              help: (help?.includes('`') && ADVICE[is]) || help,
              severity: is === 'error' ? is : 'warning',
            }}
          />
        ))}
        <p>
          {row?.condition && (
            <>
              Offered <code>{row.condition}</code>.{' '}
            </>
          )}
          {row ? (
            <Leads map={map} words="Leads to" leads={row.leads} />
          ) : (
            <Leads map={map} words="Comes from" leads={card.sources} />
          )}
          {row && sentence(leadsInWords({ ...row, leads: [], finishes: row.finishes && row.leads.length === 0 }))}
          {sentence(odds.of(card, row)?.long)}
          {!card.isOwn && card.subject && 'It belongs to the game that you extend, so a change is kept as your patch.'}
        </p>
      </div>
    </section>
  );
}
