import type { VNode } from 'preact';
import { Icon, type IconName } from '../../controls';
import { placed } from '../../controls/pixels';
import type { Line } from '../../worker/jobs/story-layout';
import { NO_PAN } from './camera';
import { sortOf, START_KEY, THEN, type Area, type Card, type Mark, type Row } from './cards';
import type { MapOdds } from './odds';
import type { Spot } from './story-map';

export const MARK_WORDS: Record<Mark['is'], string> = {
  error: 'Error',
  deadEnd: 'Dead end',
  unreached: 'Never reached',
  warning: 'Warning',
};

const ICONS: Partial<Record<Card['shape'], IconName>> = {
  deck: 'deck',
  folded: 'folder',
  win: 'flag',
  lose: 'flag',
  neutral: 'flag',
};

/** Each sort once, the gravest first. */
const sortsOf = (marks: readonly Mark[]): Mark['is'][] =>
  (Object.keys(MARK_WORDS) as Mark['is'][]).filter((sort) => marks.some(({ is }) => is === sort));

const inOneName = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');

export function leadsInWords({ leads, repeats, finishes, marks }: Row): string {
  const goesOn = finishes && leads.length === 0 && !marks.some(({ is }) => is === 'deadEnd');
  return inOneName(
    leads.length > 0 && `leads to ${leads.map(({ title }) => title).join(' or ')}`,
    repeats && 'asks again',
    goesOn && 'goes on with whatever is waiting',
  );
}

interface Props {
  card: Card;
  area: Area;
  /** Those that leave it. */
  lines: readonly Line[];
  odds: MapOdds;
  isLive: boolean;
  isTarget: boolean;
  chosen: Spot | undefined;
  /** The one spot of the map that Tab stops at. */
  stop: Spot;
}

export function CardView({ card, area, lines, odds, isLive, isTarget, chosen, stop }: Props): VNode {
  const { key, shape, title, text, rows, moreRows, beyond } = card;
  const marks = odds.marksOf(card);
  const sorts = sortsOf([...marks, ...rows.flatMap((row) => row.marks)]);
  const spot = (row?: string): object => ({
    'data-card': key,
    'data-row': row,
    'aria-current': chosen?.card === key && chosen.row === row,
    tabIndex: stop.card === key && stop.row === row ? 0 : -1,
  });
  // Its frame says the rest.
  const shortTitle = title.split(sortOf(key) === 'file' ? '/' : '.').at(-1);
  const chance = odds.of(card);
  const hasRows = shape === 'scene' || shape === 'prompt';
  const facts = [!hasRows && text, isLive && 'the game is here', ...sorts.map((is) => MARK_WORDS[is])];
  const states = [isLive && 'live', isTarget && 'target', !card.isOwn && 'inherited', ...sorts];
  return (
    <div
      class={`story-card ${shape === 'note' ? 'sign' : shape} ${states.filter(Boolean).join(' ')}`}
      style={placed(area)}
    >
      <button {...spot()} class={`story-head ${key === START_KEY ? NO_PAN : ''}`}>
        <span class="unseen">{inOneName(title, ...facts, chance?.long, hasRows && text)}</span>
        <span class="story-title" aria-hidden="true">
          {ICONS[shape] && <Icon name={ICONS[shape]} />}
          <b class="clipped" title={title}>
            {shortTitle}
          </b>
          {hasRows && chance && <span class="story-odds">{chance.short}</span>}
        </span>
        {text && (
          <span class="story-text" aria-hidden="true">
            {hasRows || !chance ? text : `${text} · ${chance.short}`}
          </span>
        )}
      </button>
      {rows.map((row, index) => {
        const own = lines.filter((line) => line.row === index);
        const rowSorts = sortsOf(
          row.id === THEN ? marks.filter(({ is }) => is === 'deadEnd') : odds.marksOf(card, row),
        );
        const [chance, leads] = [odds.of(card, row), leadsInWords(row)];
        const sides = new Set(own.flatMap(({ side }) => side || []));
        return (
          <button
            key={row.id}
            {...spot(row.id)}
            class={`story-row ${row.canLead ? NO_PAN : ''} ${row.id === THEN ? 'then' : ''} ${rowSorts.join(' ')}`}
            title={inOneName(row.label, row.condition, leads)}
          >
            <span class="unseen">
              {inOneName(row.label, row.condition, leads, ...rowSorts.map((is) => MARK_WORDS[is]), chance?.long)}
            </span>
            {row.condition && (
              <i class="story-if" aria-hidden="true">
                {/^\w+/.exec(row.condition)![0]}
              </i>
            )}
            <span class="clipped grow" aria-hidden="true">
              {row.label}
            </span>
            {row.repeats && <Icon name="restart" />}
            {own.length === 0 && row.leads.length > 0 && (
              <span class="story-away clipped" aria-hidden="true">
                → {row.leads[0]!.title}
              </span>
            )}
            {rowSorts.some((is) => is !== 'unreached') && <Icon name={rowSorts[0] === 'error' ? 'error' : 'warning'} />}
            {chance && (
              <span class="story-odds" aria-hidden="true">
                {chance.short}
              </span>
            )}
            {[...sides].map((side) => (
              <span class={`story-port used ${side < 0 ? 'left' : ''}`} />
            ))}
            {sides.size === 0 && row.canLead && <span class={`story-port ${leads ? 'spare' : ''}`} />}
          </button>
        );
      })}
      {moreRows > 0 && <p class="story-row then">and {moreRows.toLocaleString('en')} more</p>}
      <div class="story-badges" aria-hidden="true">
        {isLive && (
          <span class="live">
            <Icon name="play" />
            Playing
          </span>
        )}
        {sorts.slice(0, 2).map((is) => (
          <span class={is}>{MARK_WORDS[is]}</span>
        ))}
      </div>
      {beyond > 0 && (
        <button class={`story-beyond ${NO_PAN}`} data-beyond={key} tabIndex={-1} title="Show what is round it">
          {beyond.toLocaleString('en')} more
        </button>
      )}
    </div>
  );
}
