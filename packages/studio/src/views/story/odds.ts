import type { Odds } from '../../odds/odds';
import { WHOLE_GAME, type Report } from '../../odds/report';
import { chanceInWords, spanInWords } from '../../odds/words';
import { choiceKey, idOf, isEnding, sortOf, type Card, type Mark, type Row } from './cards';

/** What Playtest knows, by the map's cards and rows. While that is outdated, the map shows none of it. */
export class MapOdds {
  private readonly report: Report | undefined;
  /** For a report that is not of the whole game, what it is of. */
  private readonly scope: string;
  private readonly marks = new Map<string, Mark>();

  constructor({ report, isCurrent, scope }: Odds) {
    this.report = isCurrent ? report : undefined;
    this.scope = scope.id === WHOLE_GAME.id ? '' : ` (${scope.title})`;
    if (!this.report) return;
    const { isExact, unseen, flaws, remembers } = this.report;
    const game = remembers ? 'first game' : 'game';
    // That no simulated game came somewhere proves nothing.
    for (const { kind, id } of isExact ? unseen : []) {
      const message = `No ${game} ${kind === 'choice' ? 'can take' : 'reaches'} this${this.scope}.`;
      const mark = { is: 'unreached', message, help: 'Every way to play has been tried.' } as const;
      this.marks.set(`${kind === 'event' ? 'scene' : kind} ${id}`, mark);
    }
    for (const { scene, diagnostic } of flaws.filter(({ diagnostic }) => diagnostic.code !== 'dead-end'))
      this.marks.set(`scene ${scene}`, { is: 'warning', message: diagnostic.message, help: diagnostic.help });
  }

  /** The keys of the scenes that conditions keep every game from. */
  get unreached(): string[] {
    return [...this.marks].flatMap(([key, { is }]) => (is === 'unreached' && sortOf(key) === 'scene' ? key : []));
  }

  get legend(): string {
    if (!this.report) return '';
    const endings = `how often a player who picks at random comes to it${this.scope}.`;
    return this.report.choices
      ? `A choice shows the chance of a win with the best play from there. An ending shows ${endings}`
      : `An ending shows ${endings}`;
  }

  of(card: Card, row?: Row): { short: string; long: string } | undefined {
    const [id, { endings = [], scenes = {}, choices = {} } = {}] = [idOf(card.key), this.report];
    if (isEnding(card)) {
      const chance = endings.find((ending) => ending.id === id)?.chance;
      const short = chance && chanceInWords(chance);
      return short
        ? { short, long: `a player who picks at random ends here in ${short} of games${this.scope}` }
        : undefined;
    }
    const [spans, key] = row ? [choices, `${id}/${row.id}`] : [scenes, id];
    if (card.shape !== 'prompt' || !Object.hasOwn(spans, key)) return undefined;
    const words = spanInWords(spans[key]!);
    const long = `with the best play from here, the chance of a win is ${words}${this.scope}`;
    return { short: `${row ? '' : 'win '}${words.replace('% to ', '–')}`, long };
  }

  /** Those of `validate` say more, so they are not repeated. */
  marksOf(card: Card, row?: Row): Mark[] {
    const [{ marks }, found] = [row ?? card, this.marks.get(row ? choiceKey(idOf(card.key), row.id) : card.key)];
    return found && !marks.some(({ is }) => is === found.is) ? [...marks, found] : marks;
  }
}
